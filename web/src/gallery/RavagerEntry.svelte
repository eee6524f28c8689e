<script lang="ts">
  import type { Ravager } from "../api/types";
  import PenaltyPlate from "../pieces/PenaltyPlate.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { card, label }: { card: Ravager; label: string } = $props();
</script>

<Entry {label}>
  <Side title="Action {card.action} · {card.label}" text={card.text}><PenaltyPlate {card} /></Side>
</Entry>
