<!-- Whatever lies open over the table. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Controls from "./Controls.svelte";
  import Log from "../Log.svelte";
  import Board from "../players/Board.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";

  const table = getTable();
  const { sheet } = $derived(table);
  const onclose = () => (table.sheet = null);
</script>

{#if sheet?.kind === "scores"}
  <Dialog title={table.state.is_over ? "Final scores" : "Scores so far"} {onclose}>
    <ScoreSheet />
  </Dialog>
{:else if sheet?.kind === "log"}
  <Dialog title="Log" {onclose}><Log whole /></Dialog>
{:else if sheet?.kind === "keys"}
  <Dialog title="Controls" {onclose}><Controls /></Dialog>
{:else if sheet?.kind === "board"}
  <Dialog title="{table.whose(sheet.seat)} board" {onclose}>
    <div><Board player={table.view.players[sheet.seat]} /></div>
  </Dialog>
{:else}
  <!-- `Online` shows the others. -->
  {void (sheet?.kind satisfies "seats" | "recap" | undefined)}
{/if}

<style>
  div {
    overflow: hidden auto;
  }
</style>
