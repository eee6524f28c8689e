<!-- One option of an effect: its cost, an arrow, and its gains. -->
<script lang="ts">
  import type { Option } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import Glyph from "./Glyph.svelte";

  const { option }: { option: Option } = $props();
  const { cost, gain } = $derived(option);
</script>

<span class="option">
  {#each [...cost, ...(gain.length ? gain : [null])] as word, n (n)}
    <!-- A sign stays with the icon that follows it. -->
    <span>
      {#if n && n === cost.length}<Icon id="arrow" thin />{:else if n}<b>+</b>{/if}
      {#if word}<Glyph {word} />{:else}<b>–</b>{/if}
    </span>
  {/each}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  /* Only a crowded option wraps, and so shrinks less. */
  .option {
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--s, 20px) * var(--icons-in-a-row, 8));
  }
  b {
    font: 700 calc(var(--s, 20px) * 0.55) / 1 var(--body);
  }
</style>
