<!-- One side of a strip, lying as it does on a phone, with its lanes in words below. -->
<script lang="ts">
  import type { PrintedHex } from "../api/types";
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { geometry } from "../table/space/geometry";
  import { sceneryOf } from "../table/space/scenery";
  import Terrain from "../table/space/Terrain.svelte";
  import Fit from "../ui/Fit.svelte";

  const { name, hexes }: { name: string; hexes: PrintedHex[] } = $props();

  const layout = geometry(1, true);
  const { width, height } = layout;
  const scenery = $derived(sceneryOf(hexes));
</script>

<div class="side">
  <h3>{name}</h3>
  <div class="painted-ground" style:aspect-ratio={width / height} aria-hidden="true">
    <Fit>
      <div class="strip" style:width="{width}px" style:height="{height}px">
        {#each hexes as hex, lane (lane)}
          {const [x, y] = layout.centre([0, lane])}
          <div class="hex" style:left="{x}px" style:top="{y}px">
            <svg width="1" height="1"><polygon points={layout.hexagon(1)} /></svg>
            <Terrain hex={{ ...hex, angel: false }} scenery={scenery[lane]} upward comets />
          </div>
        {/each}
      </div>
    </Fit>
  </div>
  <ol>
    {#each hexes as { terrain, ravagers, comet }, lane (lane)}
      <li>
        <b>{lane}</b>
        <Label text={t("gallery-terrain", { terrain })} />
        {#if ravagers}<Label text={t("n-ravagers", { n: ravagers })} />{/if}
        {#if comet}<Label text={t("gallery-comet")} />{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  .side {
    position: relative;
  }
  h3 {
    position: absolute;
    inset: 4px 0 auto;
    font-size: 16px;
    text-align: center;
  }
  .strip {
    position: relative;
  }
  .hex,
  svg {
    position: absolute;
    overflow: visible;
  }
  polygon {
    fill: #151a4a;
    stroke: #7f8ce0;
    stroke-width: 2;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    margin: 4px 3% 6px;
    font-size: 12px;
    line-height: 1.1;
    text-align: center;
    color: var(--soft);
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  b {
    color: var(--text);
  }
</style>
