<!-- What a move would do, in the engine's words. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import { parts } from "../../language/language.svelte";
  import Words from "../../pieces/Words.svelte";
  import { getTable } from "../../play/table.svelte";

  const { offer }: { offer: Offer } = $props();

  const table = getTable();
  const words = $derived(offer.preview ? parts(offer.preview.words, table) : []);
</script>

{#if words.length}<p><Words {words} spelled /></p>{/if}

<style>
  p {
    --s: 18px;
    font-size: 15px;
    line-height: 1.3;
    color: var(--soft);
  }
</style>
