<!-- Shown where links are given out, if no other device could open them. -->
<script lang="ts">
  import { facts } from "../../backend/facts.svelte";
</script>

{#if facts()?.reachable === false}
  <p role="note">
    <b>Only this computer can open these links.</b>
    To let in other devices on your network, stop the game and start it again with
    <code>black-angel serve --host 0.0.0.0</code> (in a clone, <code>python play.py</code> stands
    for <code>black-angel</code>). Your tables are kept.
  </p>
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
  b {
    color: var(--text);
  }
  code {
    font-size: 13px;
    white-space: nowrap;
    color: var(--gold);
    user-select: all;
  }
</style>
