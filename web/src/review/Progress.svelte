<script lang="ts">
  import { getReplay } from "./replay.svelte";

  const replay = getReplay();
  const { analysis } = $derived(replay);
  const { done, total } = $derived(analysis.review);
</script>

{#if analysis.problem}
  <div class="row" role="alert">
    <p>{analysis.problem}</p>
    <button class="button" onclick={() => analysis.refresh()}>Try again</button>
  </div>
{:else if !analysis.isComplete}
  <label data-testid="progress">
    {done ? `Judging turn ${done} of ${total - 1}…` : "Working out the chances…"}
    <progress value={done} max={total}></progress>
  </label>
{/if}
<p class="unseen" role="status">{analysis.isComplete ? "The review is complete." : ""}</p>

<style>
  div {
    gap: 10px;
    color: #ff98a2;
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
    height: 8px;
    overflow: hidden;
    border: 0;
    border-radius: 4px;
    background: var(--line);
    appearance: none;
  }
  ::-webkit-progress-bar {
    background: none;
  }
  ::-webkit-progress-value {
    background: var(--pointer);
    transition: width 0.6s;
  }
  ::-moz-progress-bar {
    background: var(--pointer);
  }
</style>
