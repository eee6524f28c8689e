<script lang="ts">
  import type { Tile } from "../api/types";
  import TileFace from "../pieces/TileFace.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { tile, label }: { tile: Tile; label: string } = $props();
</script>

<Entry {label}>
  <Side text={tile.text}><div><TileFace {tile} /></div></Side>
  {#if tile.boost}
    <Side title="Boost side" text={tile.boost.text}><div><TileFace {tile} boostUp /></div></Side>
  {/if}
</Entry>

<style>
  div {
    --t: 76px;
  }
</style>
