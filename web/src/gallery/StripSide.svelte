<!-- One side of a strip, lying as it does on a phone, with its lanes in words below. -->
<script lang="ts">
  import type { PrintedHex } from "../api/types";
  import { plural } from "../play/text";
  import { geometry } from "../table/space/geometry";
  import Terrain from "../table/space/Terrain.svelte";
  import Fit from "../ui/Fit.svelte";

  const { name, hexes }: { name: string; hexes: PrintedHex[] } = $props();

  const layout = geometry(1, true);
  const { width, height } = layout;

  const describe = ({ terrain, ravagers, comet }: PrintedHex) =>
    [terrain, ravagers && plural(ravagers, "Ravager").replace(" ", "\u00a0"), comet && "comet"]
      .filter(Boolean)
      .join(", ");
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
            <Terrain hex={{ ...hex, lane, angel: false }} upward comets />
          </div>
        {/each}
      </div>
    </Fit>
  </div>
  <ol>
    {#each hexes as hex, lane (lane)}<li><b>{lane}</b> {describe(hex)}</li>{/each}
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
    grid-template-columns: repeat(5, 1fr);
    margin: 4px 3% 6px;
    font-size: 12px;
    line-height: 1.1;
    text-align: center;
    color: var(--soft);
  }
  b {
    display: block;
    color: var(--text);
  }
</style>
