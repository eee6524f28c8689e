<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import HalPanel from "./HalPanel.svelte";
  import Panel from "./Panel.svelte";
  import Rival from "./Rival.svelte";

  const table = getTable();
  const NOTE =
    "It takes no turns. Either player may buy its dice, which it rolls again in each Sequence B. A robot moved into a workstation removes the neutral robot there.";
</script>

{#each table.others as player (player.seat)}
  {#if player.role === "seat"}
    <Rival {player} />
  {:else if table.view.hal}
    <HalPanel {player} hal={table.view.hal} />
  {:else}
    <Panel {player} about={{ kind: "text", title: "Neutral faction", note: NOTE }}>
      <p>Either player may<br />buy its dice.</p>
    </Panel>
  {/if}
{/each}

<style>
  p {
    grid-area: side;
    padding-right: 6px;
    text-align: right;
    color: var(--muted);
  }
</style>
