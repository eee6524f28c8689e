<!-- A turn, a part to a line. -->
<script lang="ts">
  import type { Word } from "../api/types";
  import Words from "../pieces/Words.svelte";

  const { parts }: { parts: Word[][] } = $props();
</script>

<ol>
  {#each parts as words, n (n)}<li><Words {words} />.</li>{/each}
</ol>

<style>
  ol {
    --s: 16px;
    line-height: 19px;
    color: var(--soft);
  }
</style>
