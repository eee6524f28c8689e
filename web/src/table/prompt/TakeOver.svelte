<script lang="ts">
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";

  const table = getTable();
  const { session } = table;
</script>

{#if session.awaited !== null}
  <button
    class="button"
    data-move={session.busy ? null : "take-over"}
    onclick={single(() => session.takeOver())}
  >
    <span class="clip">Take over as {table.name(session.awaited)}</span>
  </button>
{/if}

<style>
  button {
    min-width: 0;
  }
</style>
