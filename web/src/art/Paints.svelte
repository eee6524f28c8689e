<!-- Gradients and outlines that the symbols share. A glow is a gradient: a blur is slow to draw. -->
<svelte:options namespace="svg" />

<script lang="ts">
  const GLOWS = { orange: "#ff943373", green: "#52d95f33", cyan: "#7fe9ff40" };
  /** The skies of cards' pictures, from overhead to the horizon. */
  const SKIES = {
    night: ["#0c0d33", "#3a48c8"],
    aurora: ["#0a2a4a", "#19c2b4"],
    dusk: ["#2a0f55", "#f0569f"],
    day: ["#1f5fe0", "#a5e4ff"],
    dawn: ["#5b3a9e", "#ffd08a"],
    violet: ["#1c0f4a", "#a673ff"],
    blood: ["#12030f", "#8a122e"],
  };
</script>

<defs>
  <linearGradient id="g-prism" x2="1" y2="1">
    <stop stop-color="#ff9de0" /><stop offset=".5" stop-color="#fff" /><stop
      offset="1"
      stop-color="#5ff0e6"
    />
  </linearGradient>
  <linearGradient id="g-steel" x2=".6" y2="1">
    <stop stop-color="#f4f7fc" /><stop offset="1" stop-color="#7d899f" />
  </linearGradient>
  <linearGradient id="g-hull" x2="0" y2="1">
    <stop stop-color="#4b5490" /><stop offset=".08" stop-color="#252a55" /><stop
      offset=".6"
      stop-color="#12152f"
    /><stop offset="1" stop-color="#20254c" />
  </linearGradient>
  <linearGradient id="g-wing" x2="1" y2=".3">
    <stop stop-color="#05050f" /><stop offset="1" stop-color="#343a70" />
  </linearGradient>
  <linearGradient id="g-flame" x1="1" x2="0">
    <stop stop-color="#fff" /><stop offset=".3" stop-color="#5fe6ff" /><stop
      offset="1"
      stop-color="#2447f0"
      stop-opacity="0"
    />
  </linearGradient>
  <linearGradient id="g-wake" x2="0" y2="1">
    <stop stop-color="#c9ffb8" stop-opacity=".9" /><stop
      offset="1"
      stop-color="#52d95f"
      stop-opacity="0"
    />
  </linearGradient>
  <linearGradient id="g-orange" x2="0" y2="1">
    <stop stop-color="#ffc27d" /><stop offset=".4" stop-color="#ff9433" /><stop
      offset="1"
      stop-color="#e0701a"
    />
  </linearGradient>
  <linearGradient id="g-gray" x2="0" y2="1">
    <stop stop-color="#eef2f8" /><stop offset=".4" stop-color="#bcc6d4" /><stop
      offset="1"
      stop-color="#8f9bb0"
    />
  </linearGradient>
  <linearGradient id="g-green" x2="0" y2="1">
    <stop stop-color="#a8f59b" /><stop offset=".4" stop-color="#52d95f" /><stop
      offset="1"
      stop-color="#2faf4c"
    />
  </linearGradient>
  <radialGradient id="g-planet" cx=".32" cy=".28" r=".85">
    <stop stop-color="#ffe0a8" /><stop offset=".4" stop-color="#ff9433" /><stop
      offset="1"
      stop-color="#b8420f"
    />
  </radialGradient>
  <radialGradient id="g-night" cx=".3" cy=".27" r=".85">
    <stop offset=".5" stop-color="#1a0620" stop-opacity="0" /><stop
      offset="1"
      stop-color="#1a0620"
      stop-opacity=".85"
    />
  </radialGradient>
  <radialGradient id="g-spes" cx=".32" cy=".28" r=".85">
    <stop stop-color="#d6fff8" /><stop offset=".4" stop-color="#2fd0e0" /><stop
      offset="1"
      stop-color="#1a3fd0"
    />
  </radialGradient>
  <radialGradient id="g-lit">
    <stop offset=".35" stop-color="#8fb8ff" stop-opacity=".1" /><stop
      offset="1"
      stop-color="#b5d4ff"
      stop-opacity=".5"
    />
  </radialGradient>
  <radialGradient id="g-halo">
    <stop stop-color="#fff" stop-opacity=".95" /><stop
      offset=".5"
      stop-color="#7fc4ff"
      stop-opacity=".75"
    /><stop offset="1" stop-color="#2447f0" stop-opacity="0" />
  </radialGradient>
  <pattern
    id="p-hazard"
    width="14"
    height="14"
    patternUnits="userSpaceOnUse"
    patternTransform="rotate(45)"
  >
    <rect width="6" height="14" fill="#ff4757" opacity=".2" />
  </pattern>
  <clipPath id="c-globe"><circle r="27" /></clipPath>
  {#each Object.entries(GLOWS) as [name, colour] (name)}
    <radialGradient id="g-glow-{name}">
      <stop offset=".55" stop-color={colour} />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
  {/each}
  {#each Object.entries(SKIES) as [name, [overhead, horizon]] (name)}
    <linearGradient id="g-sky-{name}" x2="0" y2=".8">
      <stop stop-color={overhead} /><stop offset="1" stop-color={horizon} />
    </linearGradient>
  {/each}
  <path id="d-ship" d="M23 12 13 6.5 7 1.5H3L5.5 8 2 9.5v5L5.5 16 3 22.5h4l6-5z" />
  <path
    id="d-robot"
    d="M10.8 5V3.7a1.8 1.8 0 1 1 2.4 0V5H16a5 5 0 0 1 5 5v1h2v6h-2v1a4.5 4.5 0 0 1-4.5 4.5h-9A4.5 4.5 0 0 1 3 18v-1H1v-6h2v-1a5 5 0 0 1 5-5z"
  />
  <path id="d-octagon" d="M6.5 1h11L23 6.5v11L17.5 23h-11L1 17.5v-11z" />
  <radialGradient id="g-offer-orange">
    <stop offset=".2" stop-color="#4a210e" stop-opacity=".85" /><stop
      offset="1"
      stop-color="#ff9433"
      stop-opacity=".85"
    />
  </radialGradient>
  <radialGradient id="g-offer-gray">
    <stop offset=".2" stop-color="#2b3348" stop-opacity=".85" /><stop
      offset="1"
      stop-color="#d5dde8"
      stop-opacity=".85"
    />
  </radialGradient>
  <radialGradient id="g-offer-green">
    <stop offset=".2" stop-color="#0d3b25" stop-opacity=".85" /><stop
      offset="1"
      stop-color="#3fd065"
      stop-opacity=".85"
    />
  </radialGradient>
</defs>
