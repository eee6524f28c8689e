<!-- The layouts with tabs. They turn to the tab that holds the choice. -->
<script lang="ts">
  import { type Snippet, tick, untrack } from "svelte";
  import HintCard from "../../coach/HintCard.svelte";
  import Guide from "../../guide/Guide.svelte";
  import { type Tab, tabOf, TABS } from "../../play/pieces";
  import { allShown } from "../../play/spots";
  import { getTable } from "../../play/table.svelte";
  import Dock from "./Dock.svelte";
  import Pane from "./Pane.svelte";
  import Tools from "../prompt/Tools.svelte";
  import { stallsOf } from "./stalls";
  import TabList from "./TabList.svelte";

  /** A table that is only looked at has no lesson and no tools. */
  const { playing, card }: { playing: boolean; card?: Snippet } = $props();

  /** Where to turn when several tabs hold a choice. Another's die is the rarest pick. */
  const PREFERENCE: Tab[] = ["frigate", "space", "board", "players"];

  /** The cell at the bottom left of the grid. */
  const ENTRY = 6;

  const table = getTable();
  const { picker, tabs } = table;
  const sale = $derived(stallsOf(table.others, (die) => picker.begins(die), table.stage));
  /** Where the last move put a tile of one's own. An advanced one may go there with no choice. */
  const landing = $derived.by(() => {
    const { seat } = table.near;
    const lines = table.state.moves.length ? (table.playback.log.at(-1)?.lines ?? []) : [];
    const kinds = lines.filter((line) => line.seat === seat).map(({ kind }) => kind);
    if (kinds.includes("place-tile")) return `places:${seat}`;
    return kinds.includes("slide") ? `cell:${seat}:${ENTRY}` : null;
  });

  /** Returns the tab that shows a piece, or null if the dock does. */
  function homeOf(piece: string): Tab | null {
    return sale && piece.startsWith("die:") ? null : tabOf(piece, table.near.seat);
  }

  async function showChoices(wanted: Tab[]) {
    const closed = wanted.filter((tab) => !tabs.isOpen(tab));
    for (const pane of tabs.panes) {
      const here = wanted.filter((tab) => pane.tabs.includes(tab));
      if (here.length && (!here.includes(pane.open) || pane.open === "players"))
        tabs.turnTo(here[0]);
    }
    await tick();
    // A pane that was left scrolled would hide its top for no reason.
    for (const tab of closed.filter((tab) => tabs.isOpen(tab)))
      document.getElementById(`pane-${tab}`)?.scrollTo(0, 0);
    const lit = allShown("main .piece.lit");
    for (const piece of [lit.at(-1), lit[0]]) piece?.scrollIntoView({ block: "nearest" });
  }

  $effect(() => {
    const pointed = table.pointed.find(
      (piece) => !picker.picks.some((pick) => pick.piece === piece),
    );
    if (pointed) return void table.reveal(pointed);
    // A move that asks first is an aside, like turning a boost tile, and no reason to turn.
    const homes = picker.lit
      .filter((piece) => picker.through(piece).some(({ ask }) => !ask))
      .map(homeOf);
    // Nor are the dice for sale, while other dice are pinned in sight.
    const wanted = PREFERENCE.filter(
      (tab) => homes.includes(tab) && !(tab === "players" && homes.includes(null)),
    );
    if (wanted.length && !picker.choices.length) untrack(() => showChoices(wanted));
    else if (landing && !picker.picks.length) table.reveal(landing);
  });
</script>

{#if playing}<div class="lesson"><Guide />{@render card?.()}<HintCard /></div>{/if}
<main class="painted-ground">
  {#each TABS as tab (tab)}<Pane {tab} />{/each}
</main>
<Dock {sale} />
<footer>
  {#each tabs.panes as pane, n (n)}<TabList {...pane} {homeOf} />{/each}
  {#if playing}<Tools />{/if}
</footer>

<style>
  .lesson {
    grid-area: lesson;
  }
  main {
    grid-area: main;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: 100%;
  }
  footer {
    grid-area: tabs;
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--tab-bar);
    padding-right: 4px;
    background: #070920;
  }
</style>
