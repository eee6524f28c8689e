<script lang="ts">
  import type { HalCard } from "../api/types";
  import HalCardFace from "../pieces/HalCardFace.svelte";
  import Entry from "./Entry.svelte";

  const { card, label }: { card: HalCard; label: string } = $props();
</script>

<Entry id={card.id} {label}><div><HalCardFace {card} /></div></Entry>

<style>
  div {
    --tall: 90px;
    font-size: 14px;
  }
</style>
