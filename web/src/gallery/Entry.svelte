<!-- One component of the game: its number, and then its sides. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<li aria-label={label}>
  <span class="caption">{label}</span>
  {@render children()}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 8px;
    padding: 10px;
    overflow: clip;
    border-radius: 10px;
    background: #07091fb8;
    box-shadow: inset 0 0 0 1px #7f8cff22;
  }
</style>
