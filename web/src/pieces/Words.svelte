<!-- A sentence in words and icons. A `spelled` one says beside each icon what it means. -->
<script lang="ts">
  import type { Word } from "../api/types";
  import Glyph from "./Glyph.svelte";
  import Name from "./Name.svelte";

  const { words, spelled = false }: { words: Word[]; spelled?: boolean } = $props();

  const speaksForItself = ({ icon, n }: Word) =>
    n !== undefined && (icon === "vp" || icon === "die");
  const hasPicture = (word: Word | undefined) =>
    !!word?.icon && word.seat === undefined && !(spelled && word.icon.startsWith("vp-per"));
  /**
   * Returns the punctuation after a picture. The two are set together, so that no line begins with
   * it.
   */
  function stopAfter(n: number) {
    const next = words.at(n + 1);
    if (!hasPicture(words[n]) || !next || next.icon || next.seat !== undefined) return "";
    return /^(?:[.,;:)]|[\u00a0\u202f][;:])*/.exec(next.text)![0];
  }
</script>

{#each words as word, n (n)}
  {#if word.seat !== undefined}
    <Name seat={word.seat} text={word.text} />
  {:else if !hasPicture(word)}
    {word.text.slice(stopAfter(n - 1).length)}
  {:else if spelled && !speaksForItself(word)}
    <span class="unbroken">
      <span class="spelling">{word.text}</span>&nbsp;<span class="picture painted-ground">
        <Glyph word={{ ...word, n: undefined }} />
      </span>{stopAfter(n)}
    </span>
  {:else}
    <span class="unbroken">
      <span class="picture painted-ground" role="img" aria-label={word.text} title={word.text}>
        <Glyph {word} prose />
      </span>{stopAfter(n)}
    </span>
  {/if}
{/each}

<style>
  .unbroken {
    white-space: nowrap;
  }
  .spelling {
    white-space: normal;
  }
  .picture {
    display: inline-block;
    margin: -0.3em 1px -0.1em;
    vertical-align: middle;
  }
  @media (forced-colors: active) {
    .picture {
      padding: 0 2px;
      border-radius: 4px;
    }
  }
</style>
