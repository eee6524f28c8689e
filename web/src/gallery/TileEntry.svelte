<script lang="ts">
  import type { Tile } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import TileFace from "../pieces/TileFace.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { tile, label }: { tile: Tile; label: string } = $props();
</script>

<Entry id={tile.id} {label}>
  <Side text={text(tile.text)}><div><TileFace {tile} /></div></Side>
  {#if tile.boost}
    <Side title={t("gallery-boost-side")} text={text(tile.boost.text)}>
      <div><TileFace {tile} boostUp /></div>
    </Side>
  {/if}
</Entry>

<style>
  div {
    --t: 76px;
  }
</style>
