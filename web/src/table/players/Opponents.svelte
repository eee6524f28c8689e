<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Dice from "./Dice.svelte";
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
    <Panel {player} remark="faction" about={{ kind: "text", title: "Neutral faction", note: NOTE }}>
      <div class={["dice", { phone: table.phone }]}><Dice {player} room={5} /></div>
      {#if !table.phone}<p>It takes no turns. Either player may buy its dice.</p>{/if}
    </Panel>
  {/if}
{/each}

<style>
  .dice {
    --d: 32px;
    flex: 1 0 140px;
    height: 44px;
  }
  .phone {
    --d: 40px;
  }
  p {
    color: var(--muted);
  }
</style>
