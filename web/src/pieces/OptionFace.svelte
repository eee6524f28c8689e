<!-- One option of an effect: its cost, an arrow, and its gains. -->
<script lang="ts">
  import type { Option, Word } from "../api/types";
  import Icon from "../ui/Icon.svelte";
  import Glyph from "./Glyph.svelte";

  const { option }: { option: Option } = $props();
</script>

{#snippet sum(words: Word[])}
  {#each words as word, n (n)}
    {#if n}<b>+</b>{/if}
    <Glyph {word} />
  {:else}
    <b>–</b>
  {/each}
{/snippet}

<span>
  {#if option.cost.length}{@render sum(option.cost)}<Icon id="arrow" thin />{/if}
  {@render sum(option.gain)}
</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 1px;
    /* Only a crowded option wraps, and so shrinks less. */
    flex-wrap: wrap;
    justify-content: center;
    max-width: calc(var(--s, 20px) * var(--icons-in-a-row, 8));
  }
  b {
    font: 700 calc(var(--s, 20px) * 0.55) / 1 var(--body);
  }
</style>
