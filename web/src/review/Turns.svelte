<!-- The viewer's costliest turns, or every one. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import Checkbox from "../ui/Checkbox.svelte";
  import { getReplay } from "./replay.svelte";
  import { showsAnswers } from "./retries.svelte";
  import TurnCard from "./TurnCard.svelte";

  const { every }: { every: boolean } = $props();

  const replay = getReplay();
  const { costliest, isComplete, review } = $derived(replay.analysis);
  const { turns } = $derived(review);
  const complete = $derived(isComplete ? "yes" : "no");
  const judge = $derived(review.outdated ? "earlier" : "master");
  const best = $derived(turns.filter(({ cost }) => !cost).length);
  const mean = $derived(turns.reduce((sum, { cost }) => sum + cost, 0) / turns.length);
</script>

{#if turns.length}
  <p>
    <Rich message={msg("review-summary", { best, n: turns.length, complete, judge })} />
    {#if mean}
      <Rich message={msg("review-mean", { cost: t("review-cost", { cost: mean }) })} />
    {/if}
  </p>
{:else if review.total === 1}
  <p>{t("review-no-turns")}</p>
{:else}
  <p>
    {t("review-replaying", { n: review.total - 1 })}
    {every ? t("review-will-list-each") : t("review-will-list-costliest")}
  </p>
{/if}
<ol>
  {#each every ? turns : costliest as turn, n (turn.index)}
    <TurnCard {turn} rank={every ? null : n + 1} />
  {/each}
</ol>
{#if costliest.length && !review.outdated}
  <Checkbox bind:checked={showsAnswers.value}>{t("retry-show-all")}</Checkbox>
{/if}
{#if turns.length}
  <p class="note">
    {t("review-cost-note", { judge })}
  </p>
{/if}

<style>
  p {
    padding: 0 2px;
    line-height: 1.25;
    color: var(--soft);
  }
  p :global(b) {
    color: var(--text);
  }
  ol {
    display: grid;
    gap: 6px;
    margin: 7px 0;
  }
  .note {
    font-size: 13px;
    color: var(--muted);
  }
</style>
