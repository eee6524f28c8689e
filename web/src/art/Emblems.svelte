<!-- The players' emblems: each by its own name, and by the colour that wears it at this table. -->
<script lang="ts">
  import type { Emblem } from "../api/types";
  import { EMBLEMS, SEAT_COLOURS, symbolOf } from "../play/factions";
  import { worn } from "./worn.svelte";

  const PATHS: Record<Emblem, string> = {
    star: "m12 0 3.6 8.4L24 12l-8.4 3.6L12 24l-3.6-8.4L0 12l8.4-3.6z",
    moon: "M13 1a11 11 0 1 0 10 14.5A8.6 8.6 0 0 1 13 1z",
    bolt: "M16 0 3 14h7.5L8 24 21 9.5h-7.5z",
    heart: "M12 22.5C5 17 1 13 1 8.3 1 2.5 8.5.5 12 6.5c3.5-6 11-4 11 1.8C23 13 19 17 12 22.5z",
    triangle: "m12 1 11.5 20H.5z",
    cross: "M6 1l6 6 6-6 5 5-6 6 6 6-5 5-6-6-6 6-5-5 6-6-6-6z",
    hourglass: "M3 1h18v2l-7 9 7 9v2H3v-2l7-9-7-9z",
    crown: "m0 5 6.5 6L12 2l5.5 9L24 5l-3 16H3z",
  };
</script>

{#snippet drawing(id: string, emblem: Emblem)}
  <symbol {id} viewBox="0 0 24 24"><path d={PATHS[emblem]} fill="currentColor" /></symbol>
{/snippet}

{#each EMBLEMS as emblem (emblem)}{@render drawing(symbolOf(emblem), emblem)}{/each}
{#each SEAT_COLOURS as colour, n (colour)}
  {@render drawing(colour, worn.liveries.find((it) => it.colour === colour)?.emblem ?? EMBLEMS[n])}
{/each}
