<script lang="ts">
  import type { Faction } from "../play/factions";
  import Icon from "../ui/Icon.svelte";

  const { faction, size = 34 }: { faction: Faction; size?: number } = $props();
</script>

<span class="painted {faction}" style:font-size="{size}px"><Icon id={faction} /></span>

<style>
  span {
    --s: 0.59em;
    display: grid;
    place-items: center;
    flex: none;
    width: 1em;
    height: 1.12em;
    padding-bottom: 0.12em;
    color: var(--ink);
    background: var(--p);
    clip-path: polygon(0 8%, 50% 0, 100% 8%, 100% 68%, 50% 100%, 0 68%);
  }
</style>
