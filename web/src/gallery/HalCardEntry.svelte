<script lang="ts">
  import type { HalCard } from "../api/types";
  import HalHalf from "../pieces/HalHalf.svelte";
  import Entry from "./Entry.svelte";

  const { card, label }: { card: HalCard; label: string } = $props();
</script>

<Entry {label}>
  <div class="hal"><HalHalf letter="a" half={card.a} /><HalHalf letter="b" half={card.b} /></div>
</Entry>

<style>
  div {
    display: flex;
    gap: 3px;
    height: 90px;
    padding: 3px;
    border-radius: 9px;
    font-size: 14px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--p) 40%, #0000);
  }
</style>
