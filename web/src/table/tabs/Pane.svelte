<!-- What one tab shows. -->
<script lang="ts">
  import Recap from "../../online/away/Recap.svelte";
  import type { Tab } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import Frigate from "../frigate/Frigate.svelte";
  import Technology from "../frigate/Technology.svelte";
  import Log from "../Log.svelte";
  import Board from "../players/Board.svelte";
  import Hand from "../players/Hand.svelte";
  import Opponents from "../players/Opponents.svelte";
  import Space from "../space/Space.svelte";
  import Voyage from "../space/Voyage.svelte";

  /** The `first` pane has the news, whatever its tab. */
  const { tab, first }: { tab: Tab; first: boolean } = $props();

  const table = getTable();
  const tablet = $derived(table.tabs.panes.length > 1);
</script>

<div id="pane-{tab}" role="tabpanel" aria-labelledby="tab-{tab}">
  {#if first}
    <Recap />
    {#if tab === "space" || tablet || table.view.voyage.ending}<Voyage />{/if}
  {/if}
  {#if tab === "space"}<Space />
  {:else if tab === "frigate"}
    <Frigate /><Technology />
  {:else if tab === "board"}
    <Hand /><Board player={table.near} live />
    {#if tablet}<Log />{/if}
  {:else}
    <Opponents /><Log />
  {/if}
</div>

<style>
  div {
    position: relative;
    container-type: inline-size;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 6px;
    overflow: hidden auto;
    scroll-padding: 36px;
    scrollbar-width: thin;
  }
</style>
