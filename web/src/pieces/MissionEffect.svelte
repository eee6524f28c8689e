<!-- What a Mission does. A multi-effect card has a line for its owner and one for each ship. -->
<script lang="ts">
  import type { Mission } from "../api/types";
  import { t } from "../language/language.svelte";
  import EffectFace from "./EffectFace.svelte";

  const { card }: { card: Mission } = $props();
</script>

{#if card.visitor}
  <span class="shares">
    <span class="share"><b>{t("face-owner")}</b><EffectFace effect={card.effect} flat /></span>
    <span class="share"><b>{t("face-ship")}</b><EffectFace effect={card.visitor} flat /></span>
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
  .share {
    display: contents;
  }
  b {
    margin-right: 3px;
    font: 700 calc(var(--s) * 0.55) / 1 var(--body);
    color: var(--soft);
  }
  @container card (width < 92px) {
    .shares {
      --s: 20px;
      --icons-in-a-row: 8;
      grid-template-columns: auto;
      justify-items: center;
    }
    .share {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
      max-width: 68px;
    }
    b {
      font-size: 12px;
    }
  }
</style>
