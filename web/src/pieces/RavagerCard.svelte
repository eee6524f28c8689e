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
  {#snippet when()}Fires every colour{/snippet}
  <span class="row">
    {#each COLOURS as colour (colour)}<Chip {colour} />{/each}
  </span>
  {#snippet footer()}{count} in hand{/snippet}
</CardFrame>

<style>
  span {
    font-size: 1.4em;
  }
</style>
