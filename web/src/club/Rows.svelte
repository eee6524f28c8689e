<!-- A card's list, whose every item is a dark row. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<ul>{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  ul > :global(li) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    padding: 8px 8px 8px 12px;
    border-radius: 10px;
    overflow-wrap: anywhere;
    background: #05061899;
  }
  ul :global(small) {
    font-size: 13px;
    color: var(--muted);
  }
</style>
