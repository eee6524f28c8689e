<!-- What a move would do, in the engine's words. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import Words from "../../pieces/Words.svelte";

  const { offer }: { offer: Offer } = $props();
</script>

{#if offer.preview?.words.length}<p><Words words={offer.preview.words} spelled /></p>{/if}

<style>
  p {
    --s: 18px;
    font-size: 15px;
    line-height: 1.3;
    color: var(--soft);
  }
</style>
