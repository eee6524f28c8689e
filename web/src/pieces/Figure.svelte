<!-- A faction's robot or ship, bearing its emblem. -->
<script lang="ts">
  import type { Faction } from "../play/factions";

  const { shape, faction }: { shape: "robot" | "ship"; faction: Faction } = $props();

  const EMBLEM = {
    robot: { x: 5.8, y: 7.6, width: 12.4, height: 12.4 },
    ship: { x: 5.5, y: 7, width: 10, height: 10 },
  };
</script>

<svg class="drawing painted {faction}" viewBox="0 0 24 24" aria-hidden="true">
  <use href="#piece-{shape}" />
  <use href="#{faction}" color="#0a0c22" {...EMBLEM[shape]} />
</svg>

<style>
  svg {
    color: var(--p);
  }
</style>
