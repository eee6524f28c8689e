<script lang="ts">
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";

  /** A `brief` button leaves the name to the prompt. */
  const { brief = false }: { brief?: boolean } = $props();

  const table = getTable();
  const { session } = table;
</script>

{#if session.awaited !== null}
  <button
    class="button"
    data-move={session.busy ? null : "take-over"}
    onclick={single(() => session.takeOver())}
  >
    <span class="clip">{brief ? "Take over" : `Take over as ${table.name(session.awaited)}`}</span>
  </button>
{/if}

<style>
  button {
    min-width: 80px;
    max-width: 100%;
  }
</style>
