<script lang="ts">
  import type { Gallery } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import Glyph from "../pieces/Glyph.svelte";
  import Vp from "../pieces/Vp.svelte";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { chart }: { chart: Gallery["hal_chart"] } = $props();
</script>

{#each chart as { text: thing, icon, n = 0 } (icon)}
  <Entry id="hal-chart" label={text(thing)}>
    <Side text={t("gallery-hal-scores", { vp: n })}>
      <span class="row"><Glyph word={{ icon }} /><Icon id="arrow" thin /><Vp {n} /></span>
    </Side>
  </Entry>
{/each}

<style>
  span {
    --s: 34px;
  }
</style>
