<!-- Lets the player who has just moved see what they drew, before they pass the screen on. -->
<script lang="ts">
  import type { Mission } from "../../api/types";
  import { single } from "../../play/clicks";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { getTable } from "../../play/table.svelte";
  import Popover from "../../ui/Popover.svelte";
  import Closeup from "../tips/Closeup.svelte";

  const { seat, cards }: { seat: number; cards: Mission[] } = $props();

  const table = getTable();
  const { screen } = getLiveSession();
  let beside = $state<DOMRect | null>(null);
</script>

<button
  class="button quiet"
  aria-expanded={!!beside}
  onclick={single(
    ({ currentTarget }) => (beside = beside ? null : currentTarget.getBoundingClientRect()),
  )}
  onblur={() => (beside = null)}
>
  <span class="clip">{beside ? "Hide" : "See"} {table.whose(seat)} new card</span>
</button>
<button class="button" data-move="pass-screen" onclick={single(() => screen.passOn())}>
  Pass the screen on
</button>
{#if beside}
  <Popover {beside} top={table.promptHeight + 6} passive>
    {#each cards as card (card.id)}<Closeup subject={{ kind: "mission", card }} />{/each}
  </Popover>
{/if}

<style>
  .quiet {
    min-width: 0;
    max-width: 300px;
  }
</style>
