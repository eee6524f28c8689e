<!-- Spes rises, its sun breaks over the rim, and the Black Angel leads everyone's ships down. -->
<script lang="ts">
  import Figure from "../pieces/Figure.svelte";
  import { getTable } from "../play/table.svelte";
  import Stars from "./Stars.svelte";

  /** Where each ship flies, in hundredths of the Black Angel's length from its middle. */
  const ESCORT = [
    [-62, -34],
    [-66, 36],
    [-96, -12],
    [-104, 20],
  ];

  const table = getTable();
  const crews = table.view.players.filter(({ role }) => role !== "neutral");
</script>

<div class="sky"></div>
<Stars />
<div class="world">
  <div class="air"></div>
  <div class="sun"></div>
  <svg><use href="#spes" /></svg>
  <div class="glint"></div>
</div>
<div class="fleet">
  <div class="wake"></div>
  <svg><use href="#angel" /></svg>
  {#each ESCORT as [x, y], n (n)}
    <span style:left="{50 + x}%" style:top="{50 + y}%">
      <Figure shape="ship" faction={table.faction(crews[n % crews.length].seat)} />
    </span>
  {/each}
</div>

<style>
  div,
  svg,
  span {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .sky {
    inset: 0;
    background:
      radial-gradient(70% 60% at 0 10%, #e0249a2e, #0000),
      radial-gradient(110% 90% at 80% 100%, #1d3590, #0b0f36 60%, #060718);
  }
  .world {
    --size: max(88cqmin, 56cqmax);
    top: 42cqh;
    left: calc(72cqw - var(--size) / 2);
    width: var(--size);
    height: var(--size);
    animation: loom 4.2s cubic-bezier(0.15, 0.6, 0.3, 1);
  }
  .air {
    inset: -14%;
    background: radial-gradient(closest-side, #5ff0e688 66%, #2f8ff033 82%, #2447f000);
  }
  /* The sun and its glint are centred on the rim, where the planet is lightest. */
  .sun {
    inset: -20% 46% 50% -16%;
    background: radial-gradient(closest-side, #fff 7%, #fff3d0d0 13%, #ffd76a48 36%, #ff943300);
    animation: dawn 2.2s 1.1s ease-out backwards;
  }
  .glint {
    inset: 14.2% 31% 84.2% -31%;
    background: radial-gradient(closest-side, #fff, #fff3d066 35%, #fff3d000);
    rotate: -41deg;
    animation: dawn 1.8s 1.4s ease-out backwards;
  }
  .fleet {
    --size: max(26cqmin, 15cqmax);
    --s: calc(var(--size) / 7);
    top: calc(56cqh - var(--size) / 2);
    left: calc(40cqw - var(--size) / 2);
    width: var(--size);
    height: var(--size);
    transform: rotate(14deg) scale(0.8);
    will-change: transform;
    animation: approach 4.2s cubic-bezier(0.2, 0.55, 0.3, 1);
  }
  .wake {
    inset: 47% 84% 47% -170%;
    border-radius: 50%;
    background: linear-gradient(90deg, #2447f000, #5fe6ff66 70%, #fff);
    transform-origin: 100%;
    animation: throttle 4.2s ease-in forwards;
  }
  span {
    translate: -50% -50%;
  }
  @media (orientation: portrait) {
    .world {
      top: 56cqh;
      left: calc(84cqw - var(--size) / 2);
    }
    .fleet {
      --size: 36cqw;
      top: calc(42cqh - var(--size) / 2);
      transform: rotate(42deg) scale(0.8);
    }
  }
  @keyframes loom {
    from {
      transform: translate(14cqw, 34cqh) scale(0.72);
    }
  }
  @keyframes dawn {
    from {
      opacity: 0;
      transform: scale(0.3);
    }
  }
  @keyframes approach {
    from {
      transform: translate(-70cqw, -12cqh) rotate(-4deg) scale(1.9);
    }
  }
  @keyframes throttle {
    to {
      opacity: 0.6;
      transform: scaleX(0.35);
    }
  }
</style>
