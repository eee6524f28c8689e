<!-- The viewer's costliest turns, or every one. -->
<script lang="ts">
  import { plural } from "../play/text";
  import { getReplay } from "./replay.svelte";
  import TurnCard from "./TurnCard.svelte";

  const { every }: { every: boolean } = $props();

  const replay = getReplay();
  const { costliest, isComplete, review } = $derived(replay.analysis);
  const { turns } = $derived(review);
  const best = $derived(turns.filter(({ cost }) => !cost).length);
  const mean = $derived(turns.reduce((sum, { cost }) => sum + cost, 0) / turns.length);
</script>

{#if turns.length}
  <p>
    {isComplete ? "" : "So far: "}<b>{best}</b> of {plural(turns.length, "turn")} as good as the expert’s.
    {#if mean}A turn cost <b>{mean.toFixed(1)} VP</b> on average.{/if}
  </p>
{:else if review.total === 1}
  <p>You played no turn with a choice to make, so there is none to judge.</p>
{:else}
  <p>
    The expert is replaying {plural(review.total - 1, "turn")} of yours.
    {every ? "Each" : "Those that cost most"} will be listed here, with a better line.
  </p>
{/if}
<ol>
  {#each every ? turns : costliest as turn, n (turn.index)}
    <TurnCard {turn} rank={every ? null : n + 1} />
  {/each}
</ol>
{#if turns.length}
  <p class="note">
    A cost is the expert’s estimate of the lead that you gave up. It uses only what you could see as
    the turn began, and not the luck that followed. A turn that could begin only one way is left
    out.
  </p>
{/if}

<style>
  p {
    padding: 0 2px;
    line-height: 1.25;
    color: var(--soft);
  }
  b {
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
