<!-- A turn, a sentence to a line. -->
<script lang="ts">
  import type { Advice } from "../api/types";
  import Sentence from "../pieces/Sentence.svelte";

  const { plan, lang }: { plan: Advice; lang?: string } = $props();
</script>

<ol {lang}>
  {#each plan.sentences as message, n (n)}<li><Sentence {message} /></li>{/each}
</ol>

<style>
  ol {
    --s: 16px;
    line-height: 19px;
    color: var(--soft);
  }
</style>
