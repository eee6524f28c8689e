<!-- A turn as it was played, beside the better line. -->
<script lang="ts">
  import type { JudgedTurn } from "../api/types";
  import { paragraph } from "../coach/paragraph";
  import { t } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import Kinds from "../strategy/Kinds.svelte";
  import Icon from "../ui/Icon.svelte";
  import Grade from "./Grade.svelte";
  import { gradeOf } from "./grades";
  import Plan from "./Plan.svelte";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";

  /** With no `rank`, it unfolds only while it is on the table. */
  const { turn, rank }: { turn: JudgedTurn; rank: number | null } = $props();

  const replay = getReplay();
  const retries = getRetries();
  const round = $derived(replay.analysis.roundAt(turn.index));
  const hidden = $derived(retries.isHidden(turn));
  const current = $derived(replay.turn?.index === turn.index);
  const inLine = $derived(replay.place.better !== null);
  const lang = $derived(replay.analysis.review.in_english ? "en" : undefined);

  let card: HTMLElement;

  $effect(() => {
    if (current && rank === null) card.scrollIntoView({ block: "nearest" });
  });

  function show(better: number | null) {
    replay.go(turn.index, better);
    if (replay.covers) replay.showsAnalysis = false;
  }
</script>

<li
  class={["grade-" + gradeOf(turn.cost).id, { current }]}
  data-testid="judged-turn"
  bind:this={card}
>
  <button class="head row" aria-current={current} onclick={() => replay.go(turn.index)}>
    {#if rank}<b class="rank">{rank}</b>{/if}
    <b>{t("review-round", { round })}</b>
    <Grade cost={turn.cost} />
  </button>
  {#if rank || current}
    <div class="lines">
      <div>
        <h3 class="caption">{t("review-played")}</h3>
        <Plan plan={turn.played} {lang} />
        {#if !hidden}<Kinds kinds={turn.kinds} />{/if}
      </div>
      {#if turn.line.length && !hidden}
        <div class="better">
          <h3 class="caption">{t("review-better")}</h3>
          <Plan plan={turn.better} {lang} />
          <p data-testid="why">
            <b class="caption">{t("hint-why")}</b>
            <span {lang}><Sentence message={paragraph(turn.why.sentences)} /></span>
          </p>
        </div>
      {/if}
    </div>
    <div class="actions">
      <button class="button quiet" aria-pressed={current && !inLine} onclick={() => show(null)}>
        {t("review-see-yours")}
      </button>
      {#if turn.line.length}
        <button
          class="button quiet see"
          aria-pressed={current && inLine}
          onclick={() => (hidden ? retries.reveal(turn) : show(0))}
        >
          {hidden ? t("retry-answer") : t("review-see-better")}
        </button>
      {/if}
      {#if retries.canRetry(turn)}
        <button class={["button", { quiet: !hidden }]} onclick={() => retries.begin(turn)}>
          <Icon id="restart" />{t("review-retry-turn")}
        </button>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    border-radius: 10px;
    background: #141a4c;
    box-shadow: inset 0 0 0 1px #7f8cff38;
    scroll-margin: 8px;
  }
  .current {
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  .head {
    gap: 8px;
    width: 100%;
    height: 40px;
    padding: 0 10px;
    border-radius: inherit;
    font-size: 16px;
    outline-offset: -3px;
  }
  .head b:last-of-type {
    margin-right: auto;
  }
  .rank {
    width: 20px;
    border-radius: 50%;
    font-size: 14px;
    line-height: 20px;
    color: var(--ink);
    background: var(--grade);
  }
  .lines {
    display: grid;
    gap: 8px;
    padding: 0 10px;
  }
  .lines div {
    padding-left: 8px;
    border-left: 3px solid var(--grade);
  }
  h3 {
    margin-bottom: 2px;
    color: var(--grade);
  }
  .better {
    --grade: var(--pointer);
  }
  p {
    --s: 16px;
    margin-top: 4px;
    line-height: 19px;
  }
  p b {
    color: var(--gold);
  }
  .actions {
    display: flex;
    gap: 6px;
    padding: 10px;
  }
  .button {
    flex: 1;
    padding: 0 6px;
    font-size: 14px;
  }
  .button.see {
    background: #08606a;
  }
  [aria-pressed="true"] {
    box-shadow: inset 0 0 0 2px var(--soft);
  }
</style>
