<!-- What one tab shows. A closed one is kept but not drawn, so that it opens at once. -->
<script lang="ts">
  import Recap from "../../online/away/Recap.svelte";
  import type { Tab } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import { setOpen } from "./open";
  import Frigate from "../frigate/Frigate.svelte";
  import Technology from "../frigate/Technology.svelte";
  import Log from "../log/Log.svelte";
  import Board from "../players/Board.svelte";
  import Hand from "../players/Hand.svelte";
  import Opponents from "../players/Opponents.svelte";
  import Space from "../space/Space.svelte";
  import Voyage from "../space/Voyage.svelte";

  const { tab }: { tab: Tab } = $props();

  const table = getTable();
  setOpen(() => open);
  const tablet = $derived(table.tabs.panes.length > 1);
  const column = $derived(table.tabs.panes.findIndex(({ tabs }) => tabs.includes(tab)));
  const open = $derived(table.tabs.isOpen(tab));
  /** Whether this pane shows the missed moves, as the first does whatever its tab. */
  const news = $derived(open && column === 0);
</script>

<div
  id="pane-{tab}"
  role="tabpanel"
  aria-labelledby="tab-{tab}"
  aria-hidden={!open}
  data-closed={open ? null : ""}
  style:grid-column={column + 1}
>
  {#if news}<Recap />{/if}
  {#if tab === "space" || (news && (tablet || table.view.voyage.ending))}<Voyage />{/if}
  {#if tab === "space"}<Space />
  {:else if tab === "frigate"}
    <Frigate /><Technology />
  {:else if tab === "board"}
    <Hand /><Board player={table.near} live />
    {#if tablet && open}<Log />{/if}
  {:else}
    <Opponents />
    {#if open}<Log />{/if}
  {/if}
</div>

<style>
  div {
    position: relative;
    grid-row: 1;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 6px;
    overflow: hidden auto;
    scroll-padding: 36px;
    scrollbar-width: thin;
  }
  [data-closed] {
    display: none;
  }
  @supports (content-visibility: hidden) {
    [data-closed] {
      z-index: -1;
      display: flex;
      content-visibility: hidden;
    }
  }
</style>
