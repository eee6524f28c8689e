<!-- For the move in view: the way there, and the Ravager icons that a Mission would count. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import type { Geometry } from "./geometry";

  const { layout }: { layout: Geometry } = $props();

  const table = getTable();
  const flight = $derived(table.previewed);
</script>

{#if flight?.path.length || flight?.icons.length}
  {const stops = $derived(flight.path.map(layout.centre))}
  <svg data-testid="flight" aria-hidden="true">
    {#each flight.icons as hex, n (n)}
      <polygon points={layout.hexagon(0.86)} transform="translate({layout.centre(hex)})" />
    {/each}
    <polyline class="casing" points={stops.join(" ")} />
    <polyline class="path" points={stops.join(" ")} />
    {#each stops as [cx, cy], n (n)}<circle {cx} {cy} r="6" />{/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 2;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
    animation: appear 0.15s;
  }
  polygon {
    fill: #ff475740;
    stroke: var(--ravager);
    stroke-width: 4;
  }
  .casing {
    stroke: var(--ink);
    stroke-width: 8;
  }
  .path {
    stroke: var(--gold);
    stroke-width: 4;
    stroke-dasharray: 7 8;
  }
  circle {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
