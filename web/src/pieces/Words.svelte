<!-- A sentence in words and icons. A `spelled` one says beside each icon what it means. -->
<script lang="ts">
  import type { Word } from "../api/types";
  import Glyph from "./Glyph.svelte";
  import Name from "./Name.svelte";

  const { words, spelled = false }: { words: Word[]; spelled?: boolean } = $props();

  const speaksForItself = ({ icon, n }: Word) =>
    n !== undefined && (icon === "vp" || icon === "die");
</script>

{#each words as word, n (n)}
  {#if word.seat !== undefined}
    <Name seat={word.seat} within />
  {:else if !word.icon || (spelled && word.icon.startsWith("vp-per"))}
    {word.text}
  {:else if spelled && !speaksForItself(word)}
    {word.text}&nbsp;<span><Glyph word={{ ...word, n: undefined }} /></span>
  {:else}
    <span role="img" aria-label={word.text} title={word.text}><Glyph {word} prose /></span>
  {/if}
{/each}

<style>
  span {
    display: inline-block;
    margin: -0.3em 1px -0.1em;
    vertical-align: middle;
  }
</style>
