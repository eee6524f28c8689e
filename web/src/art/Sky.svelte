<!-- The backdrop: soft clouds, torn streaks, and stars from a fixed seed. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";

  type Blob = [x: number, y: number, rx: number, ry: number, fill: string, opacity: number];

  const CLOUDS: Blob[] = [
    [120, 130, 360, 110, "#e0249a", 0.6],
    [480, 330, 560, 130, "#2447f0", 0.7],
    [760, 470, 320, 80, "#10c4c0", 0.55],
    [60, 470, 260, 80, "#e0249a", 0.45],
    [1150, 760, 460, 140, "#e0249a", 0.5],
    [250, 760, 420, 90, "#2447f0", 0.6],
    [1250, 400, 300, 160, "#2447f0", 0.5],
  ];
  const STREAKS: Blob[] = [
    [170, 120, 400, 16, "#ff4fb8", 0.85],
    [140, 132, 330, 3, "#ffd0f0", 0.9],
    [760, 446, 300, 3, "#d6fff8", 0.9],
    [60, 520, 260, 3, "#ffd0f0", 0.7],
    [560, 215, 420, 10, "#5f8bff", 0.8],
    [700, 440, 380, 15, "#2ff0e0", 0.75],
    [130, 440, 300, 12, "#ff4fb8", 0.7],
    [480, 585, 460, 7, "#3f6bff", 0.6],
    [850, 330, 240, 9, "#ff4fb8", 0.7],
    [900, 720, 420, 13, "#2ff0e0", 0.55],
  ];

  let seed = 11;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const stars = Array.from({ length: 420 }, () => ({
    cx: random() * 1440,
    cy: random() * 900,
    r: 0.4 + random() ** 4 * 1.2,
    opacity: 0.25 + random() * 0.6,
  }));

  const upright = new MediaQuery("orientation: portrait");
</script>

{#snippet blobs(list: Blob[], filter: string)}
  <g filter="url(#{filter})">
    {#each list as [cx, cy, rx, ry, fill, opacity], n (n)}
      <ellipse {cx} {cy} {rx} {ry} {fill} {opacity} />
    {/each}
  </g>
{/snippet}

<svg
  viewBox={upright.current ? "0 0 390 844" : "0 0 1440 900"}
  preserveAspectRatio="xMidYMid slice"
  aria-hidden="true"
>
  <g
    transform={upright.current
      ? "translate(195 430) rotate(-66) translate(-440 -320)"
      : "rotate(-13 440 330)"}
  >
    {@render blobs(CLOUDS, "f-cloud")}
    {@render blobs(STREAKS, "f-wisp")}
  </g>
  {#each stars as star, n (n)}<circle {...star} fill="#fff" />{/each}
</svg>

<style>
  svg {
    position: fixed;
    inset: 0;
    z-index: -1;
    width: 100%;
    height: 100%;
    /* On a layer of its own, the costly filters are painted only once. */
    will-change: transform;
  }
</style>
