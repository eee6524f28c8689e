<!-- A framed part of the score sheet, which is `golden` for a success. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { golden = false, children }: { golden?: boolean; children: Snippet } = $props();
</script>

<div class={["framed", { golden }]}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    margin: 0 4px 12px;
    padding: 10px 12px;
    border-radius: 12px;
    font-size: 15px;
    text-align: center;
    overflow-wrap: anywhere;
    background: #05061899;
    box-shadow: inset 0 0 0 1px #7f8cff55;
  }
  .golden {
    background: #ffd76a1c;
    box-shadow: inset 0 0 0 1px #ffd76a99;
  }
  .golden > :global(b) {
    color: var(--gold);
  }
</style>
