<!-- One side of a strip, lying as it does on a phone, with its lanes in words below. -->
<script lang="ts">
  import type { PrintedHex } from "../api/types";
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { geometry } from "../table/space/geometry";
  import { sceneryOf } from "../table/space/scenery";
  import Terrain from "../table/space/Terrain.svelte";
  import Fit from "../ui/Fit.svelte";

  interface Props {
    name: string;
    hexes: PrintedHex[];
    /** Makes each hex a button. */
    painting?: { isFaint(lane: number): boolean; paint(lane: number): void };
  }
  const { name, hexes, painting }: Props = $props();

  const layout = geometry(1, true);
  const { width, height } = layout;
  const scenery = $derived(sceneryOf(hexes));
</script>

<div class="side">
  <h3>{name}</h3>
  <div class="painted-ground" style:aspect-ratio={width / height} aria-hidden={!painting}>
    <Fit>
      <div class="strip" style:width="{width}px" style:height="{height}px">
        {#each hexes as hex, lane (lane)}
          {const [x, y] = layout.centre([0, lane])}
          <div
            class={["hex", { faint: painting?.isFaint(lane) }]}
            style:left="{x}px"
            style:top="{y}px"
          >
            <svg width="1" height="1" aria-hidden="true">
              <polygon points={layout.hexagon(1)} />
            </svg>
            <Terrain hex={{ ...hex, angel: false }} scenery={scenery[lane]} upward comets />
          </div>
          {#if painting}
            <button
              style:left="{x}px"
              style:top="{y}px"
              aria-label={t("editor-hex", {
                side: name,
                lane,
                terrain: hex.terrain,
                n: hex.ravagers,
                comet: hex.comet ? "yes" : "no",
              })}
              onclick={() => painting.paint(lane)}
            ></button>
          {/if}
        {/each}
      </div>
    </Fit>
  </div>
  <ol class={{ steady: painting }}>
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
  .faint {
    opacity: 0.5;
  }
  button {
    position: absolute;
    width: 88px;
    height: 88px;
    border-radius: 50%;
    translate: -50% -50%;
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
  /* So that no hex moves while it is painted. */
  .steady {
    min-height: 4.4em;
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
