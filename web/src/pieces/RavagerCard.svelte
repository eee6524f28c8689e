<!-- The Ravager cards of a hand, as one pile: there, only their number matters. -->
<script lang="ts">
  import { COLOURS } from "../api/types";
  import { t } from "../language/language.svelte";
  import CardFrame from "./CardFrame.svelte";
  import Chip from "./Chip.svelte";
  import RavagerArt from "./RavagerArt.svelte";

  const { count }: { count: number } = $props();
</script>

<span class="pile">
  <CardFrame colour="ravager" title={t("face-ravager-cards", { n: count })}>
    {#snippet art()}<RavagerArt />{/snippet}
    {#snippet when()}{t("face-fires-all")}{/snippet}
    <span class="chips">
      {#each COLOURS as colour (colour)}<Chip {colour} />{/each}
    </span>
    {#snippet footer()}<span class="num">×{count}</span>{/snippet}
  </CardFrame>
</span>

<style>
  .pile {
    display: block;
    height: 100%;
    container: card / inline-size;
  }
  .chips {
    display: flex;
    gap: 3px;
    font-size: 1.4em;
  }
  @container card (width < 70px) {
    .chips {
      flex-direction: column;
    }
  }
</style>
