<script lang="ts">
  import type { Effect } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import EffectFace from "../pieces/EffectFace.svelte";
  import Fit from "../ui/Fit.svelte";
  import Entry from "./Entry.svelte";
  import { bonusId } from "./labels";
  import Side from "./Side.svelte";

  const { bonuses }: { bonuses: Effect[] } = $props();
</script>

{#each bonuses as effect, n (n)}
  <Entry id={bonusId(n)} label={t("gallery-bonus", { place: n + 2 })}>
    <Side text={text(effect.text)}><div><Fit><EffectFace {effect} /></Fit></div></Side>
  </Entry>
{/each}

<style>
  div {
    --s: 34px;
    width: 100px;
    height: 48px;
  }
</style>
