<!-- What a Mission does. A multi-effect card has a line for its owner and one for each ship. -->
<script lang="ts">
  import type { Mission } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import EffectFace from "./EffectFace.svelte";

  const { card }: { card: Mission } = $props();
</script>

{#if card.visitor}
  <span class="shares">
    <span class="who"><Icon id="piece-robot" /></span><EffectFace effect={card.effect} flat />
    <span class="who"><Icon id="piece-ship" /></span><EffectFace effect={card.visitor} flat />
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
  .who {
    display: flex;
    align-items: center;
    margin-right: 3px;
    font: 700 calc(var(--s) * 0.7) / 1 var(--body);
    color: #8b95d8;
  }
  .who::after {
    content: ":";
  }
</style>
