<!-- The puzzle that the address names, or else the one that suits the player, and then the next. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses, puzzleInAddress } from "../addresses";
  import { backend } from "../backend";
  import type { PosedPuzzle } from "../backend/practice";
  import { t } from "../language/language.svelte";
  import PracticeTable from "../practice/PracticeTable.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import { replaceAddress } from "../ui/history";
  import NoPuzzle from "./NoPuzzle.svelte";
  import PuzzleCard from "./PuzzleCard.svelte";
  import { Solving } from "./solving.svelte";

  const opening = new AsyncAction();
  let current = $state.raw<Solving | null>(null);
  let left = false;

  /** Opens a puzzle. The last one stays on the table until then, and tells of any failure. */
  async function open(pose: () => Promise<PosedPuzzle>, resuming = false) {
    await opening.run(async () => {
      const next = new Solving(await pose());
      await next.attempt.open(resuming);
      if (left) return;
      current?.attempt.close();
      current = next;
      replaceAddress(addresses.puzzle(next.puzzle.id));
    });
    if (current) current.attempt.error = opening.error;
  }

  const openNext = () => open(() => backend.practice.nextPuzzle(current?.puzzle.id ?? null));

  onMount(() => {
    const id = puzzleInAddress();
    if (id) open(() => backend.practice.puzzle(id), true);
    else openNext();
    return () => {
      left = true;
      current?.attempt.close();
    };
  });
</script>

<!-- Each puzzle has a table of its own, which keeps it to the end. -->
{#each current ? [current] : [] as solving (solving)}
  <PracticeTable attempt={solving.attempt} title={t("puzzle-page")}>
    {#snippet card()}<PuzzleCard {solving} onnext={openNext} />{/snippet}
  </PracticeTable>
{:else}
  {#if opening.error}<NoPuzzle reason={opening.error} onnext={openNext} />{/if}
{/each}
