<!-- What a Mission does. A multi-effect card has a line for its owner and one for each ship. -->
<script lang="ts">
  import type { Mission } from "../api/types";

  import EffectFace from "./EffectFace.svelte";

  const { card }: { card: Mission } = $props();
</script>

{#if card.visitor}
  <span class="shares">
    <b>Owner</b><EffectFace effect={card.effect} flat />
    <b>Ship</b><EffectFace effect={card.visitor} flat />
  </span>
{:else}
  <EffectFace effect={card.effect} />
{/if}

<style>
  .shares {
    display: grid;
    grid-template-columns: auto auto;
    place-items: center start;
  }
  b {
    margin-right: 3px;
    font: 700 calc(var(--s) * 0.55) / 1 var(--body);
    color: var(--soft);
  }
  @container card (width < 92px) {
    .shares {
      --s: 17px;
      --icons-in-a-row: 8;
      grid-template-columns: auto;
      justify-items: center;
    }
    b {
      font-size: 11px;
    }
  }
</style>
