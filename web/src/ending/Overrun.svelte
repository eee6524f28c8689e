<!-- The Ravagers close in, the Black Angel's engine dies, and it drifts with Spes still far off. -->
<script lang="ts">
  import Stars from "./Stars.svelte";

  const GOLDEN_ANGLE = 137.5;
  /** Each Ravager's bearing in degrees, and its distance and size in parts of the ship's length. */
  const SWARM = Array.from({ length: 17 }, (_, n) => ({
    bearing: (n * GOLDEN_ANGLE) % 360,
    distance: 0.56 + n * 0.032,
    size: 0.12 + n * 0.006,
  }));
  /** Where the hull is hit, in hundredths of its length, and when. The sound's thuds come then. */
  const HITS = [
    [42, 26, 1.3],
    [66, 52, 1.62],
    [28, 58, 1.9],
  ];
</script>

<div class="sky"></div>
<Stars />
<svg class="spes"><use href="#spes" /></svg>
<div class="middle">
  <div class="menace"></div>
  <div class="ship">
    <div class="halo"></div>
    <div class="wake"></div>
    <svg><use href="#angel" /></svg>
    {#each HITS as [x, y, at] (at)}
      <div class="hit" style:left="{x}%" style:top="{y}%" style:animation-delay="{at}s"></div>
    {/each}
  </div>
  {#each SWARM as { bearing, distance, size }, n (n)}
    <div
      class="raider"
      style:--bearing="{bearing}deg"
      style:--distance={distance}
      style:--part={size}
      style:animation-delay="{0.1 + n * 0.06}s"
    >
      <svg><use href="#ravager" /></svg>
    </div>
  {/each}
</div>

<style>
  div,
  svg {
    position: absolute;
  }
  svg {
    width: 100%;
    height: 100%;
  }
  .sky {
    inset: 0;
    background: radial-gradient(90% 80% at 50% 70%, #24103c, #0c0820 60%, #060718);
  }
  .spes {
    top: 27cqh;
    right: 7cqw;
    width: 6cqmin;
    height: 6cqmin;
    animation: recede 4.2s ease-in forwards;
  }
  .middle {
    --size: min(44cqw, 34cqh);
    top: calc(61cqh - var(--size) / 2);
    left: calc(50cqw - var(--size) / 2);
    width: var(--size);
    height: var(--size);
  }
  .menace {
    inset: -95%;
    background: radial-gradient(closest-side, #ff4757a0, #c4233f70 26%, #5e0c2250 60%, #5e0c2200);
    animation: appear 2.4s 0.6s ease-in backwards;
  }
  .ship {
    inset: 0;
    transform: rotate(24deg) scale(0.86);
    animation: founder 4.2s;
  }
  .halo {
    inset: -22%;
    background: radial-gradient(closest-side, #cfe6ffc0, #7fc4ff70 50%, #2447f000);
  }
  .wake {
    inset: 47% 84% 47% -130%;
    border-radius: 50%;
    background: linear-gradient(90deg, #2447f000, #5fe6ff66 70%, #fff);
  }
  .halo,
  .wake {
    opacity: 0;
    animation: gutter 2.6s linear;
  }
  .hit {
    width: 56%;
    height: 56%;
    background: radial-gradient(closest-side, #fff 12%, #ffd76a 26%, #ff475790 55%, #ff475700);
    translate: -50% -50%;
    scale: 0.2;
    animation: burst 1s ease-out backwards;
  }
  .raider {
    inset: calc(50% - var(--part) * 50%);
    transform: rotate(var(--bearing)) translateY(calc(var(--size) * var(--distance) * -1));
    animation: swoop 2.9s cubic-bezier(0.1, 0.75, 0.25, 1) backwards;
  }
  @keyframes recede {
    to {
      opacity: 0.55;
      transform: scale(0.6);
    }
  }
  @keyframes founder {
    from {
      transform: translateX(-24cqw) rotate(-12deg);
      animation-timing-function: ease-out;
    }
    31% {
      transform: rotate(-12deg);
    }
    34% {
      transform: translate(-1%, 3%) rotate(-7deg);
    }
    39% {
      transform: translate(0, 1%) rotate(-8deg);
    }
    42% {
      transform: translate(-3%, 1%) rotate(-2deg);
    }
    46% {
      transform: translate(-1%, 0) rotate(-2deg);
      animation-timing-function: ease-out;
    }
  }
  @keyframes gutter {
    0%,
    50% {
      opacity: 1;
    }
    62% {
      opacity: 0.4;
    }
    72% {
      opacity: 0.7;
    }
  }
  @keyframes burst {
    from {
      opacity: 0;
      scale: 0;
    }
    14% {
      opacity: 1;
      scale: 1;
    }
  }
  @keyframes swoop {
    from {
      opacity: 0;
      transform: rotate(calc(var(--bearing) - 55deg)) translateY(-75cqmax);
    }
    8% {
      opacity: 1;
    }
  }
</style>
