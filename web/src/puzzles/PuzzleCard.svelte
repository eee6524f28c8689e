<!-- A puzzle's goal, the score so far, the verdict, and how the solver stands. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import StepButton from "../practice/StepButton.svelte";
  import TaskCard from "../practice/TaskCard.svelte";
  import { leaveFor } from "../ui/history";
  import type { Solving } from "./solving.svelte";

  const { solving, onnext }: { solving: Solving; onnext: () => void } = $props();

  const table = getTable();
  const { puzzle, attempt, solver, first, counts } = $derived(solving);
  const { verdict, showsAnswer } = $derived(attempt);
  const { goal } = $derived(puzzle);
  const score = $derived(table.near.if_ended);
  const change = $derived(solver.rating - puzzle.solver.rating);
  const rating = $derived(change ? `${solver.rating} (${signed(change)})` : `${solver.rating}`);

  function signed(n: number) {
    return n > 0 ? `+${n}` : `−${-n}`;
  }
</script>

<TaskCard
  {attempt}
  title={t("puzzle-title", { grade: puzzle.grade })}
  note={t("puzzle-solver", { ...solver, rating })}
  right={verdict?.solved}
  onleave={() => leaveFor(addresses.home)}
>
  {#if verdict}
    {const { solved, greedy } = $derived(verdict)}
    <h2>
      {#if solved}{t("puzzle-solved", { goal })}
      {:else if verdict.score === null}{t("puzzle-no-die", { goal })}
      {:else}{t("puzzle-short", { score: verdict.score, short: goal - verdict.score })}{/if}
    </h2>
    <p>
      {solved ? t("puzzle-greedy", { greedy }) : t("puzzle-can-reach", { goal })}
      {#if !verdict.stored}{t("puzzle-not-stored")}
      {:else if puzzle.tried || verdict !== first}{t("puzzle-only-first")}{/if}
    </p>
  {:else}
    <h2>{showsAnswer ? t("puzzle-follow") : t("puzzle-task")}</h2>
    <p class={{ reached: score >= goal }} data-testid="so-far">
      <Rich message={msg("puzzle-so-far", { goal, score })} />
      {#if !showsAnswer && !table.phone}<small>{t("puzzle-how")}</small>{/if}
    </p>
  {/if}
  {#snippet buttons()}
    {#if showsAnswer}<StepButton {attempt} />{/if}
    {#if showsAnswer || verdict}
      <button
        class={["button", { quiet: verdict?.solved !== false }]}
        onclick={single(() => attempt.again())}
      >
        {t("practice-again")}
      </button>
    {/if}
    {#if !showsAnswer}
      <button class="button quiet" onclick={single(() => solving.showSolution())}>
        {counts ? t("puzzle-give-up") : t("puzzle-solution")}
      </button>
    {/if}
    {#if !counts}
      <button class={["button", { quiet: !verdict?.solved }]} onclick={single(onnext)}>
        {showsAnswer || verdict ? t("puzzle-next") : t("practice-skip")}
      </button>
    {/if}
  {/snippet}
</TaskCard>

<style>
  p :global(b) {
    color: var(--text);
  }
  .reached :global(b) {
    color: #8ff0a4;
  }
  small {
    display: block;
    font-size: 13px;
    color: var(--muted);
  }
</style>
