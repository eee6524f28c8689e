<script lang="ts">
  import { COLOURS, type Player } from "../../api/types";
  import CardBack from "../../pieces/CardBack.svelte";
  import Count from "../../pieces/Count.svelte";
  import { capital } from "../../play/text";

  const { player }: { player: Player } = $props();
</script>

{#each COLOURS as colour, n (colour)}
  <Count n={player.hand_counts.missions[n]} label="{capital(colour)} Missions in hand">
    <CardBack {colour} />
  </Count>
{/each}
<Count n={player.hand_counts.ravagers} label="Ravager cards in hand">
  <CardBack colour="ravager" />
</Count>
