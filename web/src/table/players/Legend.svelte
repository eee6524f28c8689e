<!-- The heading of one part of a board, with a remark at its far end. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="row">
  <h3 class="caption">{title}</h3>
  {@render children()}
</div>

<style>
  div {
    justify-content: space-between;
    line-height: 1;
    color: var(--muted);
  }
</style>
