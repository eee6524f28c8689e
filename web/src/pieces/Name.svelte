<!-- A player's emblem and name. `text` is the name, or "you", in the form that a sentence asks for. -->
<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";

  const { seat, text }: { seat: number; text: string } = $props();
  const table = getTable();
</script>

<b class={table.faction(seat)}>
  <span><Icon id={table.faction(seat)} /></span><bdi>{text}</bdi>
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
