<!-- The frame of a passing message over the table. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div class="toast">{@render children()}</div>

<style>
  .toast {
    max-width: 100%;
    padding: 8px 12px;
    border-radius: 10px;
    background: #10143af5;
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 6px 20px #000;
    animation: appear 0.2s;
  }
</style>
