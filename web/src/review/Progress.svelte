<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { getReplay } from "./replay.svelte";

  const replay = getReplay();
  const { analysis } = $derived(replay);
  const { done, total, outdated } = $derived(analysis.review);
  const judged = $derived(analysis.review.turns.length);
</script>

{#if analysis.problem}
  <div class="row" role="alert">
    <p>{text(analysis.problem)}</p>
    <button class="button" onclick={() => analysis.refresh()}>{t("review-retry")}</button>
  </div>
{:else if outdated}
  <div class="row older" data-testid="older-review">
    <p>{t("review-outdated", { english: analysis.review.in_english ? "yes" : "no" })}</p>
    <button class="button quiet" onclick={() => replay.renewReview()}>{t("review-renew")}</button>
  </div>
{:else if !analysis.isComplete}
  <label data-testid="progress">
    {done && judged < total - 1
      ? t("review-judging", { n: judged + 1, of: total - 1 })
      : t("review-charting")}
    <progress value={done} max={total}></progress>
  </label>
{/if}
<p class="unseen" role="status">{analysis.isComplete ? t("review-complete") : ""}</p>

<style>
  div {
    gap: 10px;
    color: #ff98a2;
  }
  .older {
    color: var(--soft);
  }
  .button {
    flex: none;
    margin-left: auto;
  }
  label {
    display: flex;
    align-items: center;
    gap: 10px;
    white-space: nowrap;
    color: var(--soft);
  }
  progress {
    flex: 1;
  }
</style>
