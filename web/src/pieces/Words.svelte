<!-- A sentence in words and icons. -->
<script lang="ts">
  import type { Word } from "../api/types";
  import Glyph from "./Glyph.svelte";
  import Name from "./Name.svelte";

  const { words }: { words: Word[] } = $props();
</script>

{#each words as word, n (n)}
  {#if word.seat !== undefined}
    <Name seat={word.seat} within />
  {:else if word.icon}
    <span class="picture" role="img" aria-label={word.text} title={word.text}>
      <Glyph {word} prose />
    </span>
  {:else}
    {word.text}
  {/if}
{/each}

<style>
  .picture {
    display: inline-block;
    margin: -0.3em 1px -0.1em;
    vertical-align: middle;
  }
</style>
