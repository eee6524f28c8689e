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

<div class={["mission", { upward: layout.upward }]}>
  <svg width="1" height="1" aria-hidden="true">
    <polygon
      data-spot="mission:{hex.strip}:{hex.lane}"
      points={layout.hexagon(0.885)}
      fill="url(#g-{card.colour})"
    />
  </svg>
  <span class="band"><Fit><MissionEffect {card} /></Fit></span>
  {#if hex.angel}
    <span class="angel" data-spot="angel"><Icon id="angel" /></span>
  {:else}
    <span class="mark"><Icon id={card.colour} /></span>
  {/if}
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
    --s: 40px;
    top: -33px;
    left: -32px;
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff 55%, #9fd4ff);
    box-shadow: 0 0 10px 2px #7fc4ff;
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
    rotate: -90deg;
  }
</style>
