<!-- Shown where links are given out, if no other device could open them. -->
<script lang="ts">
  import { facts } from "../../backend/facts.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
</script>

{#if facts()?.reachable === false}
  <p role="note"><Rich message={msg("link-unreachable")} /></p>
{/if}

<style>
  p {
    padding: 10px 12px;
    border-left: 3px solid var(--gold);
    border-radius: 8px;
    font-size: 15px;
    line-height: 1.35;
    color: var(--soft);
    background: var(--well);
  }
  p :global(b) {
    color: var(--text);
  }
  p :global(code) {
    display: inline-block;
    font-size: 13px;
    color: var(--gold);
    user-select: all;
  }
</style>
