<!-- A player's emblem and name, as they stand in a sentence. -->
<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";

  const { seat, within = false }: { seat: number; within?: boolean } = $props();
  const table = getTable();
</script>

<b class={table.faction(seat)}>
  <span><Icon id={table.faction(seat)} /></span><bdi>
    {within && table.isYou(seat) ? "you" : table.name(seat)}
  </bdi>
</b>

<style>
  b {
    color: var(--p);
    white-space: nowrap;
  }
  span {
    --s: 0.9em;
    display: inline-block;
    margin-right: 0.25em;
    vertical-align: -0.1em;
  }
  :global(.button) b {
    color: inherit;
  }
</style>
