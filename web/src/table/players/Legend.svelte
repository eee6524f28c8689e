<!-- The heading of one part of a board, with a remark at its far end. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Label from "../../pieces/Label.svelte";

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<div class="row">
  <h3 class="caption"><Label text={title} /></h3>
  {@render children()}
</div>

<style>
  div {
    justify-content: space-between;
    min-width: 0;
    line-height: 1;
    color: var(--muted);
  }
  h3 {
    min-width: 0;
  }
</style>
