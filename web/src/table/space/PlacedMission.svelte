<!-- A Mission as it lies on a hex: its owner above, its effect across the middle. -->
<script lang="ts">
  import type { Hex, Mission } from "../../api/types";
  import Die from "../../pieces/Die.svelte";
  import Figure from "../../pieces/Figure.svelte";
  import MissionEffect from "../../pieces/MissionEffect.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import type { Geometry } from "./geometry";

  const { hex, card, owner, layout }: { hex: Hex; card: Mission; owner: number; layout: Geometry } =
    $props();

  const table = getTable();
  const taken = $derived(table.view.taken_die);
  const die = $derived(taken?.hex?.[0] === hex.strip && taken.hex[1] === hex.lane && taken.die);
</script>

<div class={["mission", { upward: layout.upward, visited: hex.angel }]}>
  <svg width="1" height="1" aria-hidden="true">
    <polygon
      data-spot="mission:{hex.strip}:{hex.lane}"
      points={layout.hexagon(0.885)}
      fill="url(#g-{card.colour})"
    />
  </svg>
  {#if hex.angel}
    <span class="angel" data-spot="angel"><Icon id="angel" /></span>
  {/if}
  <span class="band"><Fit><MissionEffect {card} /></Fit></span>
  <span class="mark"><Icon id={card.colour} /></span>
  <span class="kind" data-spot={die ? "used-die" : null}>
    {#if die}<Die {...die} />{:else}<Icon id={card.kind} />{/if}
  </span>
  <span class="owner"><Figure shape="robot" faction={table.faction(owner)} /></span>
</div>

<style>
  .mission {
    position: absolute;
    top: 50%;
    left: 50%;
  }
  .mission > * {
    position: absolute;
    translate: -50% -50%;
  }
  svg {
    overflow: visible;
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .band {
    --s: 24px;
    width: 83px;
    height: 36px;
    padding: 1px 2px;
    background: var(--ink);
  }
  .mark {
    --s: 11px;
    top: -26px;
    left: -23px;
    color: var(--ink);
  }
  .kind {
    --s: 13px;
    --d: 25px;
    top: -26px;
    left: 23px;
    color: var(--ink);
  }
  .owner {
    --s: 21px;
    top: -33px;
    padding: 2px;
    border-radius: 8px;
    background: var(--ink);
  }
  .angel {
    --s: 58px;
    top: -44px;
    left: -2px;
    padding: 6px;
    background: radial-gradient(closest-side, #fff 45%, #9fd4ffd0 68%, #2447f000);
  }
  .upward .band {
    width: 102px;
    height: 32px;
    padding-inline: 10px;
    clip-path: polygon(0 50%, 11% 0, 89% 0, 100% 50%, 89% 100%, 11% 100%);
  }
  .upward .owner {
    top: -28px;
  }
  .upward .mark,
  .upward .kind {
    top: -24px;
  }
  .upward .angel {
    top: -41px;
    left: 0;
    padding: 0;
    rotate: -90deg;
  }
  /* The Black Angel takes the top of the hex, and the rest make way. */
  .visited svg {
    stroke: #7fe9ff;
    stroke-width: 3;
  }
  .visited .owner {
    top: -29px;
    left: -34px;
  }
  .visited .kind {
    top: -25px;
    left: 28px;
  }
  .visited .mark {
    --s: 9px;
    top: 23px;
    left: -34px;
  }
  .visited.upward .mark {
    top: 22px;
    left: -32px;
  }
</style>
