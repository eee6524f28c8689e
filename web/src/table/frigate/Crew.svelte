<!-- Robots in a row. With more than there is `room` for, each faction's become one and a count. -->
<script lang="ts">
  import Figure from "../../pieces/Figure.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";

  const { robots, room }: { robots: { seat: number; n: number }[]; room: number } = $props();

  const table = getTable();
  const crowded = $derived(robots.reduce((sum, { n }) => sum + n, 0) > room);
</script>

<Fit align="start">
  {#each robots as { seat, n } (seat)}
    {#each { length: crowded ? Math.min(n, 1) : n }, k (k)}
      <Figure shape="robot" faction={table.faction(seat)} />
    {/each}
    {#if crowded && n > 1}<span class="num">{n}</span>{/if}
  {/each}
</Fit>

<style>
  .num {
    margin: 0 3px 0 1px;
  }
</style>
