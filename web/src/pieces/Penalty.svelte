<!-- A Ravager's penalty, in icons. -->
<script lang="ts">
  import type { Ravager } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import Die from "./Die.svelte";

  const { card }: { card: Pick<Ravager, "penalty" | "colour"> } = $props();

  const PICTURES = {
    "damage-action": ["+", "debris"],
    "damage-die": ["+", "debris"],
    "lose-mission": ["−", "mission"],
    "lose-ravager": ["−", "ravager-card"],
    capture: ["−", "robot"],
  };
  const [sign, icon] = $derived(PICTURES[card.penalty]);
</script>

<span>
  <b>{sign}</b><Icon id={icon} />{#if card.colour}<Die colour={card.colour} />{/if}
</span>

<style>
  span {
    --d: calc(var(--s, 20px) * 0.9);
    display: flex;
    align-items: center;
    gap: 2px;
  }
  b {
    font-size: calc(var(--s, 20px) * 0.85);
    line-height: 1;
  }
</style>
