<!-- The Ravager cards of a hand, as one pile: there, only their number matters. -->
<script lang="ts">
  import { COLOURS } from "../api/types";
  import CardFrame from "./CardFrame.svelte";
  import Chip from "./Chip.svelte";

  const { count }: { count: number } = $props();
</script>

<CardFrame
  colour="ravager"
  id="ravager"
  title={count > 1 ? `${count} Ravager cards` : "Ravager card"}
>
  <b>Fires every colour</b>
  <span class="row">
    {#each COLOURS as colour (colour)}<Chip {colour} />{/each}
  </span>
  {#snippet footer()}{count} in hand{/snippet}
</CardFrame>

<style>
  b {
    font-size: 0.86em;
    color: var(--soft);
  }
  span {
    font-size: 1.4em;
  }
</style>
