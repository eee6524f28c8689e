<!-- What the review lays over the table, and how it ties the table to the keys and the address. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { addLayer, replaceAddress } from "../ui/history";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import { getTable } from "../play/table.svelte";
  import { stepByKey } from "./keys";
  import Panel from "./Panel.svelte";
  import PlayOn from "./PlayOn.svelte";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";
  import RetrySummary from "./RetrySummary.svelte";

  /** The wait before the address follows a step, as browsers limit how often it may change. */
  const ADDRESS_MS = 400;

  const table = getTable();
  const replay = getReplay();
  const retries = getRetries();

  $effect(() => {
    const { next, turn } = replay;
    table.pointed = next?.picks ?? [];
    const answer = turn && !retries.isHidden(turn) ? [turn.better, turn.why] : [];
    const advice = turn ? [turn.played, ...answer] : [];
    table.namedMissions = advice.flatMap(({ missions }) => missions);
  });
  $effect(() => {
    if (replay.turn && replay.better !== null) retries.reveal(replay.turn);
  });
  $effect(() => {
    const address = replay.addressAt(replay.place.index);
    const timer = setTimeout(() => replaceAddress(address), ADDRESS_MS);
    return () => clearTimeout(timer);
  });

  // The page opens at the analysis, so Back closes it only once it has been opened again.
  let reopened = false;
  $effect(() => {
    if (!replay.showsAnalysis) reopened = true;
    else if (reopened && replay.covers) return addLayer(() => (replay.showsAnalysis = false));
  });

  function onkeydown(event: KeyboardEvent) {
    if (table.sheet) return;
    if (event.key !== "Escape") return stepByKey(replay, event);
    if (retries.showsSummary) retries.showsSummary = false;
    else if (replay.branching !== null) replay.branching = null;
    else if (replay.covers && replay.showsAnalysis) replay.showsAnalysis = false;
    else if (replay.place.better !== null) replay.switchLine();
  }

  /**
   * Closes the analysis when a tab is chosen on a sideways phone, where it would cover that tab.
   */
  function onclick({ target }: MouseEvent) {
    if (table.stage.layout === "sideways" && (target as Element).closest("[role=tab]"))
      replay.showsAnalysis = false;
  }
</script>

<!-- It looks first, as the table closes its sheet on Escape. -->
<svelte:window onkeydowncapture={onkeydown} {onclick} />
<BrowserTab title={t("review-title")} calling={false} />

{#if replay.covers}
  <div
    class={["over framed", table.stage.layout]}
    style:top="{table.promptHeight}px"
    hidden={!replay.showsAnalysis}
  >
    <div class="enlarged" style:--by={table.phone ? 1 : table.stage.zoom}><Panel /></div>
  </div>
{/if}
{#if replay.branching !== null}<PlayOn index={replay.branching} />{/if}
{#if retries.showsSummary}<RetrySummary />{/if}

<style>
  .over {
    position: absolute;
    inset: 0;
    z-index: 20;
    animation: appear 0.15s;
  }
  /* Over the players' column. */
  .desktop {
    left: max(872px, 50% + 27px);
  }
  .tablet {
    left: 50%;
  }
  .sideways {
    left: var(--column);
  }
</style>
