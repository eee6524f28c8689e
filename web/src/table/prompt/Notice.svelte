<!-- One line about a lost connection or a refused move. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const table = getTable();
  const { session } = table;
</script>

{#if !session.connected || session.error}
  <div class="row" role="alert" style:top="{table.promptHeight + 5}px">
    {#if session.connected}
      {session.error}
      <button aria-label="Dismiss" onclick={() => (session.error = "")}>
        <Icon id="close" size={12} />
      </button>
    {:else}
      The connection is lost. Reconnecting…
    {/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    left: 50%;
    z-index: 50;
    width: max-content;
    max-width: 96%;
    padding: 8px 14px;
    border-radius: 8px;
    font-size: 15px;
    font-weight: 700;
    background: var(--undo);
    box-shadow:
      0 0 0 1px #ffb3ba,
      0 6px 20px #000;
    translate: -50%;
  }
  button {
    margin: -11px -14px -11px 0;
    padding: 14px;
  }
</style>
