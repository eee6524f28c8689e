<!-- Hal's card, held up as he turns it, for a layout in which his panel is on another tab. -->
<script lang="ts">
  import HalHalf from "../pieces/HalHalf.svelte";
  import { getTable } from "../play/table.svelte";

  const table = getTable();
  const { hal } = $derived(table.view);
</script>

{#if hal?.card}
  <div class="hal glass" style:top="{table.promptHeight + 46}px">
    {#each ["a", "b"] as const as letter (letter)}
      <HalHalf {letter} half={hal.card[letter]} used={hal.half === letter} />
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    left: 50%;
    display: grid;
    gap: 6px;
    width: 320px;
    margin-left: -160px;
    padding: 10px;
    box-shadow:
      0 0 0 2px var(--p),
      0 10px 30px 6px #000;
    animation: turn 0.25s ease-out;
  }
  @keyframes turn {
    from {
      transform: perspective(600px) rotateY(90deg);
    }
  }
</style>
