<script lang="ts">
  import type { Ravager } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import PenaltyPlate from "../pieces/PenaltyPlate.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { card, label }: { card: Ravager; label: string } = $props();
</script>

<Entry id={card.id} {label}>
  <Side
    title={t("gallery-ravager-title", { action: card.action, label: card.label })}
    text={text(card.text)}
  >
    <PenaltyPlate {card} />
  </Side>
</Entry>
