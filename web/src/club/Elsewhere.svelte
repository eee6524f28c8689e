<!-- Points someone who is a member on another device to their own link. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
</script>

{#snippet link(words: string)}<a href={addresses.me}>{words}</a>{/snippet}

<p role="note"><Rich message={msg("club-elsewhere")} tags={{ link }} /></p>

<style>
  p {
    padding: 10px 12px;
    border-radius: 8px;
    font-size: 15px;
    color: var(--soft);
    background: var(--well);
  }
  a {
    color: var(--gold);
  }
</style>
