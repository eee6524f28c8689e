<!-- Whatever lies open over the table. -->
<script lang="ts">
  import Ending from "../../ending/Ending.svelte";
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import SeenCards from "../../seen/SeenCards.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Controls from "./Controls.svelte";
  import Log from "../log/Log.svelte";
  import Board from "../players/Board.svelte";
  import ScoreSheet from "./ScoreSheet.svelte";

  const table = getTable();
  const { sheet } = $derived(table);
  const onclose = () => (table.sheet = null);
</script>

{#if sheet?.kind === "scores"}
  {const over = $derived(table.state.is_over)}
  <Dialog
    title={over ? t("scores-final") : t("scores-so-far")}
    describedBy={over ? "verdict" : undefined}
    {onclose}
  >
    <ScoreSheet />
  </Dialog>
{:else if sheet?.kind === "ending"}
  <Ending {onclose} />
{:else if sheet?.kind === "log"}
  <Dialog title={t("story-title")} {onclose}><Log whole /></Dialog>
{:else if sheet?.kind === "keys"}
  <Dialog title={t("controls")} {onclose}><Controls /></Dialog>
{:else if sheet?.kind === "seen"}
  <Dialog title={t("seen-title")} {onclose}><SeenCards {sheet} /></Dialog>
{:else if sheet?.kind === "board"}
  <Dialog title={t("board-title", table.who(sheet.seat))} {onclose}>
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
