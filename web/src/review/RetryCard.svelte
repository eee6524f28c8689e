<!-- What a second try has to beat, how it went, and the answer if that is asked for. -->
<script lang="ts">
  import type { JudgedTurn } from "../api/types";
  import type { Verdict } from "../backend/practice";
  import { paragraph } from "../coach/paragraph";
  import { t } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import type { Attempt } from "../practice/attempt.svelte";
  import StepButton from "../practice/StepButton.svelte";
  import TaskCard from "../practice/TaskCard.svelte";
  import Kinds from "../strategy/Kinds.svelte";
  import Grade from "./Grade.svelte";
  import { comparison, isPutRight } from "./grades";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";

  const { turn, attempt }: { turn: JudgedTurn; attempt: Attempt<Verdict> } = $props();

  const table = getTable();
  const replay = getReplay();
  const retries = getRetries();
  const { verdict, showsAnswer } = $derived(attempt);
  const { mistakes } = $derived(retries);
  const n = $derived(mistakes.findIndex(({ index }) => index === turn.index) + 1);
  const right = $derived(verdict ? isPutRight(verdict.cost, turn.cost) : undefined);
  let clued = $state(false);

  $effect(() => {
    const advice = showsAnswer ? [turn.better, turn.why] : [turn.played];
    table.namedMissions = advice.flatMap(({ missions }) => missions);
  });

  const showAnswer = () =>
    attempt.showAnswer(async () => {
      retries.reveal(turn);
      return turn.line;
    });
</script>

<TaskCard
  {attempt}
  title={n ? t("retry-number", { n, of: mistakes.length }) : t("retry-other")}
  note={t("review-round", { round: replay.analysis.roundAt(turn.index) })}
  {right}
  wordy={showsAnswer}
  onleave={() => retries.leave()}
>
  {#if showsAnswer}
    <!-- The reasons come first, since a long line scrolls and the table shows it too. -->
    <p data-testid="why">
      <b class="caption why">{t("hint-why")}</b>
      <Sentence message={paragraph(turn.why.sentences)} />
    </p>
    <p>
      <b class="caption better">{t("review-better")}</b>
      <Sentence message={paragraph(turn.better.sentences)} />
    </p>
  {:else if verdict}
    <h2>{t("retry-verdict", { is: comparison(verdict.cost, turn.cost) })}</h2>
    <dl class="row">
      <div class="row">
        <dt>{t("retry-this-try")}</dt>
        <dd><Grade cost={verdict.cost} /></dd>
      </div>
      <div class="row">
        <dt>{t("retry-in-the-game")}</dt>
        <dd><Grade cost={turn.cost} /></dd>
      </div>
    </dl>
  {:else}
    <details open={!table.phone}>
      <summary>
        <b>{t("retry-task")}</b>
        <span class="row">{t("retry-yours")}<Grade cost={turn.cost} /></span>
      </summary>
      <p><Sentence message={paragraph(turn.played.sentences)} /></p>
      {#if turn.kinds.length}
        <div class="clue row">
          <button aria-expanded={clued} onclick={() => (clued = !clued)}>{t("retry-clue")}</button>
          {#if clued}<Kinds kinds={turn.kinds} />{/if}
        </div>
      {/if}
    </details>
  {/if}
  {#snippet buttons()}
    {#if showsAnswer}<StepButton {attempt} />{/if}
    {#if verdict}
      <button class={["button", { quiet: right }]} onclick={single(() => attempt.again())}>
        {t("practice-again")}
      </button>
    {/if}
    {#if !showsAnswer}
      <button class="button quiet" onclick={single(showAnswer)}>{t("retry-answer")}</button>
    {/if}
    <button class={["button", { quiet: !right }]} onclick={single(() => retries.next())}>
      {#if !showsAnswer && !verdict}{t("practice-skip")}
      {:else}{retries.following ? t("retry-next") : t("retry-finish")}{/if}
    </button>
  {/snippet}
</TaskCard>

<style>
  dl {
    flex-wrap: wrap;
    gap: 3px 14px;
    margin: 3px 0 0;
  }
  dd {
    display: flex;
    margin: 0;
  }
  dt,
  summary span {
    color: var(--soft);
  }
  p + p {
    margin-top: 4px;
  }
  .better {
    color: var(--pointer);
  }
  .why {
    color: var(--gold);
  }
  .clue {
    flex-wrap: wrap;
    gap: 0 10px;
  }
  .clue button {
    min-height: 40px;
    font-weight: 700;
    color: var(--pointer);
    text-decoration: underline;
    outline-offset: -2px;
  }
  .clue :global(ul) {
    margin: 0;
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    min-height: 40px;
    cursor: pointer;
    outline-offset: -2px;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary span {
    flex-wrap: wrap;
    gap: 0 6px;
  }
  summary span::after {
    content: "";
    border: 5px solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
  }
  [open] summary span::after {
    rotate: 180deg;
  }
</style>
