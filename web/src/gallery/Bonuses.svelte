<script lang="ts">
  import type { Effect } from "../api/types";
  import EffectFace from "../pieces/EffectFace.svelte";
  import Fit from "../ui/Fit.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { bonuses }: { bonuses: Effect[] } = $props();

  const PLACES = ["Second", "Third", "Fourth"];
</script>

{#each bonuses as effect, n (n)}
  <Entry label="{PLACES[n]} player">
    <Side text={effect.text}><div><Fit><EffectFace {effect} /></Fit></div></Side>
  </Entry>
{/each}

<style>
  div {
    --s: 34px;
    width: 100px;
    height: 48px;
  }
</style>
