<!-- The layouts with tabs. They turn to the tab that holds the choice. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import HintCard from "../../coach/HintCard.svelte";
  import Guide from "../../guide/Guide.svelte";
  import { type Tab, tabOf, TABS } from "../../play/pieces";
  import { allShown } from "../../play/spots";
  import { getTable } from "../../play/table.svelte";
  import Dock from "./Dock.svelte";
  import ForSale from "./ForSale.svelte";
  import Pane from "./Pane.svelte";
  import Tools from "../prompt/Tools.svelte";
  import TabList from "./TabList.svelte";

  /** A table that is only looked at has no lesson and no tools. */
  const { playing }: { playing: boolean } = $props();

  /** Where to turn when several tabs hold a choice. Another's die is the rarest pick. */
  const PREFERENCE: Tab[] = ["frigate", "space", "board", "players"];

  const table = getTable();
  const { picker, tabs } = table;

  async function showChoices(wanted: Tab[]) {
    for (const pane of tabs.panes) {
      const here = wanted.filter((tab) => pane.tabs.includes(tab));
      if (here.length && (!here.includes(pane.open) || pane.open === "players"))
        tabs.turnTo(here[0]);
    }
    await tick();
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
      .map((piece) => tabOf(piece, table.near.seat));
    // Nor are the dice for sale, while one's own are pinned in sight.
    const wanted = PREFERENCE.filter(
      (tab) => homes.includes(tab) && !(tab === "players" && homes.includes(null)),
    );
    if (wanted.length && !picker.choices.length) untrack(() => showChoices(wanted));
  });
</script>

{#if playing}<div class="lesson"><Guide /><HintCard /></div>{/if}
<main class="painted-ground">
  {#each TABS as tab (tab)}<Pane {tab} />{/each}
</main>
<ForSale />
<Dock />
<footer>
  {#each tabs.panes as pane, n (n)}<TabList {...pane} />{/each}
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
