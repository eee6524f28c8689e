<!-- The tabbed layout. It turns to the tab that holds the choice, and marks others that hold one. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { type Tab, tabOf } from "../play/pieces";
  import { getTable } from "../play/table.svelte";
  import { capital } from "../play/text";
  import Icon from "../ui/Icon.svelte";
  import Dock from "./Dock.svelte";
  import Frigate from "./frigate/Frigate.svelte";
  import Technology from "./frigate/Technology.svelte";
  import Log from "./Log.svelte";
  import Board from "./players/Board.svelte";
  import Hand from "./players/Hand.svelte";
  import Opponents from "./players/Opponents.svelte";
  import Tools from "./prompt/Tools.svelte";
  import Space from "./space/Space.svelte";
  import Voyage from "./space/Voyage.svelte";

  const ICONS: Record<Tab, string> = {
    space: "command",
    frigate: "angel-mark",
    board: "grid",
    players: "robot",
  };
  /** Where to turn when several tabs hold a choice. Another's die is the rarest pick. */
  const PREFERENCE: Tab[] = ["frigate", "space", "board", "players"];

  const table = getTable();
  const { picker } = table;
  const homeOf = (piece: string) => tabOf(piece, table.near.seat);
  const homes = $derived(picker.lit.map(homeOf));

  const { tools }: { tools: boolean } = $props();
  let tab = $state<Tab>("space");
  let panel: HTMLElement;

  async function turnTo(next: Tab) {
    if (next !== tab) panel.scrollTop = 0;
    tab = next;
    await tick();
    const lit = [...(panel?.querySelectorAll(".piece.lit") ?? [])];
    for (const piece of [lit.at(-1), lit[0]]) piece?.scrollIntoView({ block: "nearest" });
  }

  table.turnTo = turnTo;

  $effect(() => {
    // A move that asks first is an aside, like turning a boost tile, and no reason to turn.
    const main = picker.lit
      .filter((piece) => picker.through(piece).some(({ ask }) => !ask))
      .map(homeOf);
    // Nor are the dice for sale, while one's own are pinned in sight.
    const wanted = PREFERENCE.filter(
      (name) => main.includes(name) && !(name === "players" && main.includes(null)),
    );
    if (!wanted.length || picker.choices.length) return;
    untrack(() => turnTo(wanted.includes(tab) && tab !== "players" ? tab : wanted[0]));
  });
</script>

<main id="panel" bind:this={panel}>
  <!-- The last turns are announced on every tab. -->
  {#if tab === "space" || table.view.voyage.ending}<Voyage />{/if}
  {#if tab === "space"}<Space />
  {:else if tab === "frigate"}
    <Frigate /><Technology />
  {:else if tab === "board"}
    <Hand /><Board player={table.near} live />
  {:else}
    <Opponents /><Log />
  {/if}
</main>
<Dock />
<footer>
  <div class="tabs" role="tablist">
    {#each Object.keys(ICONS) as Tab[] as name (name)}
      <button
        role="tab"
        data-spot="tab:{name}"
        aria-selected={name === tab}
        aria-controls="panel"
        onclick={() => turnTo(name)}
      >
        <Icon id={ICONS[name]} size={22} />
        {capital(name)}
        {#if name !== tab && homes.includes(name)}<span class="mark">
            <span class="unseen">holds a choice</span>
          </span>{/if}
      </button>
    {/each}
  </div>
  {#if tools}<Tools />{/if}
</footer>

<style>
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 6px;
    overflow: hidden auto;
    scroll-padding: 40px;
  }
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
    padding-right: 4px;
    background: #070920;
  }
  .tabs {
    display: flex;
    flex: 1;
    height: 52px;
  }
  button {
    position: relative;
    flex: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    font-weight: 700;
    color: var(--muted);
    outline-offset: -3px;
  }
  [aria-selected="true"] {
    color: var(--text);
    background: linear-gradient(#2457e600, #2457e688);
    box-shadow: inset 0 -3px 0 #45aaff;
  }
  .mark {
    position: absolute;
    top: 7px;
    left: calc(50% + 15px);
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--lit);
    box-shadow: 0 0 8px 3px #9cc4ff;
  }
</style>
