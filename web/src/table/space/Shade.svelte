<!-- While a hex is to be chosen, dims the others. On its own layer, it spares them a redrawing. -->
<script lang="ts">
  import { hexSpot } from "../../play/spots";
  import { getTable } from "../../play/table.svelte";
  import type { Geometry } from "./geometry";

  const { layout }: { layout: Geometry } = $props();

  const table = getTable();
  const { picker } = table;
  const lit = $derived(
    picker.lit.filter((piece) => piece.startsWith("hex:") && picker.invites(piece)),
  );
</script>

{#if lit.length}
  {const hexes = $derived(table.view.space.flatMap(({ hexes }) => hexes))}
  <svg width={layout.width} height={layout.height} aria-hidden="true">
    {#each [false, true] as built (built)}
      {const dimmed = $derived(
        hexes.filter(
          (hex) => !!hex.mission === built && !lit.includes(hexSpot([hex.strip, hex.lane])),
        ),
      )}
      <path class={{ built }} d={dimmed.map(layout.outline).join("")} />
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
    will-change: opacity;
  }
  path {
    fill: #07092366;
  }
  /* A Mission must stay legible, as it may be the reason for the flight. */
  .built {
    fill: #07092330;
  }
</style>
