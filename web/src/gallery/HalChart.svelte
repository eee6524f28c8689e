<script lang="ts">
  import type { Word } from "../api/types";
  import Glyph from "../pieces/Glyph.svelte";
  import Vp from "../pieces/Vp.svelte";
  import Icon from "../ui/Icon.svelte";
  import Entry from "./Entry.svelte";
  import Side from "./Side.svelte";

  const { chart }: { chart: Word[] } = $props();
</script>

{#each chart as { text, icon, n = 0 } (icon)}
  <Entry label={text}>
    <Side text="He scores {n} VP.">
      <span class="row"><Glyph word={{ text, icon }} /><Icon id="arrow" thin /><Vp {n} /></span>
    </Side>
  </Entry>
{/each}

<style>
  span {
    --s: 34px;
  }
</style>
