<!-- One hex of space with all that stands on it. -->
<script lang="ts">
  import type { Hex } from "../../api/types";
  import { hexSpot } from "../../play/spots";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import Docks from "./Docks.svelte";
  import { aboutHex, labelOf, noteOn } from "./describe";
  import type { Geometry } from "./geometry";
  import PlacedMission from "./PlacedMission.svelte";
  import Terrain from "./Terrain.svelte";

  const { hex, scenery, layout }: { hex: Hex; scenery: string; layout: Geometry } = $props();

  const table = getTable();
  const { picker } = table;
  const spot = $derived(hexSpot([hex.strip, hex.lane]));
  /** The ship that a click on the hex chooses, since a ship alone is too small a target. */
  const ship = $derived(
    [`ship:${hex.strip}:${hex.lane}`, ...(hex.angel ? ["new-ship"] : [])].find(
      (piece) => picker.lit.includes(piece) || table.pointed.includes(piece),
    ) ?? null,
  );
  const name = $derived(ship ?? spot);
  const [x, y] = $derived(layout.lane(hex.lane));
  const lit = $derived(picker.invites(name));
  const aim = $derived(table.pointed.includes(name));
  /** How many Ravagers a Mission would draw, if a flight that ends here can place one. */
  const draws = $derived(
    picker.through(spot).find((offer) => offer.ravagers !== null)?.ravagers ?? null,
  );
  const note = $derived(noteOn(table, hex, draws));
  const label = $derived(labelOf(hex, lit ? note : null));
  /** What its tip shows. An empty hex that a ship may fly to shows only what the flight would do. */
  const about = $derived(lit && !hex.mission ? null : aboutHex(hex, note));
</script>

<div
  class={["hex", { upward: layout.upward, angel: hex.angel }]}
  style:left="{x}px"
  style:top="{y}px"
  style:width="{layout.hexWidth}px"
  style:height="{layout.hexHeight}px"
>
  <!-- It comes first so that its focus can style the ring. -->
  <Piece {name} {spot} {label} {about} cover bare />
  <svg
    class={[hex.terrain, { muted: !aim && table.pointed.length }]}
    width="1"
    height="1"
    aria-hidden="true"
  >
    <polygon class="edge" points={layout.hexagon(1)} />
    {#if lit}
      <polygon
        class={["glow", { site: draws !== null }]}
        points={layout.hexagon(hex.mission ? 0.98 : 0.92)}
      />
      <polygon
        class="lit"
        points={layout.hexagon(0.94)}
        fill="url(#g-{draws === null ? 'lit' : `offer-${hex.terrain}`})"
      />
    {/if}
    <polygon
      class={["ring", { picked: picker.isPicked(name), aim }]}
      points={layout.hexagon(0.94)}
    />
  </svg>
  <div class="face">
    {#if hex.mission}
      <PlacedMission {hex} card={hex.mission.card} owner={hex.mission.owner} {layout} />
    {:else}
      <Terrain {hex} {scenery} upward={layout.upward} comets={table.solo} raised={draws !== null} />
    {/if}
  </div>
  {#if draws !== null}
    <span class="badge row">
      <Icon id="mission" /><Icon id="arrow" thin /><span class="num">{draws}</span><Icon
        id="ravager"
      />
    </span>
  {/if}
  <Docks {hex} upward={layout.upward} aside={draws !== null} choice={ship} />
</div>

<style>
  .hex {
    position: absolute;
    translate: -50% -50%;
    pointer-events: none;
  }
  /* Its new ship’s tag hangs over the next lane. */
  .angel {
    z-index: 1;
  }
  .hex > :global(.piece) {
    z-index: 1;
    border-radius: 0;
    pointer-events: auto;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
  }
  .upward > :global(.piece) {
    clip-path: polygon(0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%);
  }
  svg {
    position: absolute;
    top: 50%;
    left: 50%;
    overflow: visible;
    stroke-linejoin: round;
  }
  .edge {
    fill: none;
    stroke: #8f9cff30;
  }
  .glow {
    fill: none;
    stroke: #9cc4ff;
    stroke-opacity: 0.45;
    stroke-width: 11;
  }
  .site {
    stroke: var(--hi);
    stroke-opacity: 0.45;
    stroke-width: 12;
  }
  .lit {
    stroke: var(--lit);
    stroke-width: 3;
  }
  /* Advice stands out from the other choices, which stay lit. */
  .muted .glow {
    stroke-opacity: 0.12;
  }
  .muted .lit {
    stroke-opacity: 0.55;
    stroke-width: 2;
  }
  .ring {
    fill: none;
    stroke-width: 4.5;
  }
  .aim {
    stroke: var(--pointer);
    stroke-width: 7;
  }
  .picked,
  :global(.piece:is(:focus-visible, .usable:hover)) + svg .ring {
    stroke: var(--gold);
  }
  .face {
    position: absolute;
    inset: 0;
  }
  .badge {
    --s: 18px;
    --num: 16px;
    position: absolute;
    top: calc(50% + 23px);
    left: 50%;
    gap: 3px;
    height: 25px;
    padding: 0 6px 0 5px;
    border-radius: 13px;
    color: var(--ink);
    background: var(--lit);
    box-shadow: 0 2px 8px #000b;
    translate: -50% -50%;
  }
</style>
