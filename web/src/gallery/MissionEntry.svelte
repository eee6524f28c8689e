<script lang="ts">
  import type { Mission } from "../api/types";
  import { text } from "../language/language.svelte";
  import MissionCard from "../pieces/MissionCard.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { card, label }: { card: Mission; label: string } = $props();
</script>

<Entry id={card.id} {label}>
  <Side title={text(card.name)} text={text(card.text)}><div><MissionCard {card} /></div></Side>
</Entry>

<style>
  div {
    --u: 15px;
    width: 128px;
    height: 200px;
  }
</style>
