<!-- A Mission's picture: one of its species, and behind them what the card deals in. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Mission } from "../api/types";
  import { WORLDS } from "../art/worlds";
  import { pictureOf } from "./pictures";

  const { card }: { card: Mission } = $props();

  const { colour, sky, subject, aside, counted, comets, moon } = $derived(pictureOf(card));
</script>

<rect width="100" height="44" fill="url(#g-sky-{sky})" />
<circle cx={8 + moon * 26} cy={9 - moon * 2} r="4.5" fill="#fff8e0" opacity=".8" />
<path
  d={comets ? "M24 3l-7 4M70 5l-10 6M96 16l-11 6M42 12l-6 3" : "M24 4h0M68 6h0M93 19h0M3 17h0"}
  stroke="#fff"
  stroke-width="1"
  stroke-linecap="round"
/>
<use href="#land-{colour}" width="100" height="44" />
{#if counted}
  <use href="#{WORLDS[counted][0]}" x="57" y="0" width="28" height="28" />
{:else if aside}
  <use href="#{aside}" x="59" y="13" width="26" height="26" />
{/if}
<use href="#{subject}" x={aside || counted ? 25 : 33} y="3" width="42" height="42" />
<use class="portrait" href="#face-{colour}" x="-1" y="13" width="32" height="32" />

<style>
  /* A narrow card has its colour's mark there. */
  @container card (width < 92px) {
    .portrait {
      display: none;
    }
  }
</style>
