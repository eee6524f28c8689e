<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import HalPanel from "./HalPanel.svelte";
  import Panel from "./Panel.svelte";
  import Rival from "./Rival.svelte";

  const table = getTable();
</script>

{#each table.others as player (player.seat)}
  {#if player.role === "seat"}
    <Rival {player} />
  {:else if table.view.hal}
    <HalPanel {player} hal={table.view.hal} />
  {:else}
    <Panel {player} about={{ kind: "text", title: t("neutral-title"), note: t("neutral-note") }}>
      {#if !table.phone}<p>{t("neutral-dice")}</p>{/if}
    </Panel>
  {/if}
{/each}

<style>
  p {
    grid-area: side;
    max-width: 130px;
    padding-right: 6px;
    text-align: right;
    color: var(--muted);
  }
</style>
