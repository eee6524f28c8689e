<!-- One line about a lost connection, a refused move or an upgrade. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { upgrade } from "../../backend/upgrade.svelte";
  import { t, text } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const table = getTable();
  const { session } = table;

  // That sheet may hold a new link, which is shown only once.
  onMount(() => upgrade.postponeWhile(() => table.sheet?.kind === "seats"));
</script>

{#if !session.connected || session.error || upgrade.due}
  <div class="row" role="alert" style:top="{table.promptHeight + 5}px">
    {#if session.connected && session.error}
      {text(session.error)}
      <button aria-label={t("table-dismiss")} onclick={() => (session.error = null)}>
        <Icon id="close" size={12} />
      </button>
    {:else if upgrade.due}
      {t("table-updated")}
    {:else}
      {t("connection-lost")}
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
