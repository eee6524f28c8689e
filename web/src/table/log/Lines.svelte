<!-- All that happened in a turn, one clause to a line. -->
<script lang="ts">
  import { msg, seatMsg } from "../../language/messages";
  import Sentence from "../../pieces/Sentence.svelte";
  import { withTotals } from "../../play/logTotals";
  import { Stable } from "../../play/stable.svelte";
  import type { Turn } from "../../play/turns";

  const { turn, spelled }: { turn: Turn; spelled: boolean } = $props();

  const told = new Stable(() => {
    let last = turn.seat;
    // The row above names the final scoring.
    const lines = withTotals(turn.lines.slice(turn.seen)).filter(
      ({ kind }) => kind !== "final-scoring",
    );
    return lines.map(({ seat, message: clause, follows }) => {
      // A line names its player unless it goes on about the one whose turn it is.
      const named = seat !== null && (seat !== turn.seat || seat !== last);
      last = seat ?? last;
      const message = named
        ? msg("story-line", { who: seatMsg(seat), clause })
        : msg("story-own-line", { clause });
      return { message, follows, event: seat === null };
    });
  });
</script>

<ul>
  {#each told.current as { message, follows, event }, n (n)}
    <li class={{ follows, event }}><Sentence {message} {spelled} /></li>
  {/each}
</ul>

<style>
  ul {
    margin: 2px 0 4px 8px;
    padding: 0 6px 0 10px;
    border-left: 2px solid color-mix(in srgb, var(--p) 55%, transparent);
    line-height: calc(var(--s) + 3px);
    overflow-wrap: anywhere;
  }
  .follows {
    padding-left: 1em;
    color: var(--soft);
  }
  .event {
    color: var(--muted);
  }
</style>
