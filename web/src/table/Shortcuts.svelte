<!-- Ends a turn in which nothing is left to do, and opens the choice of a lone tile. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { pace } from "../motion/speed.svelte";
  import { END_TURN, loneChoice } from "../play/shortcuts";
  import { findSpot } from "../play/spots";
  import { getTable } from "../play/table.svelte";

  /** The wait before a turn ends, in which the last move's pieces land. */
  const LANDING_MS = 900;

  const table = getTable();
  const session = table.playing!;
  const piece = $derived(table.shortcuts ? loneChoice(table.state) : null);
  const version = $derived(table.state.version);

  $effect(() => {
    if (!table.endsByItself || table.busy) return;
    const timer = setTimeout(() => session.play(END_TURN), LANDING_MS * pace.pause);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (piece && version) untrack(() => open(piece));
  });

  async function open(piece: string) {
    await table.reveal(piece);
    const element = findSpot(piece);
    const { picker } = table;
    if (element && !picker.picks.length && picker.through(piece).length > 1)
      picker.click({ piece, copy: 0, element });
  }
</script>
