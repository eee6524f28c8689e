<!-- The turns that someone has missed, from the first. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import { turnsOf } from "../../play/turns";
  import Turns from "../../table/log/Turns.svelte";
  import { getMissedMoves } from "./missedMoves.svelte";

  const { whole = false }: { whole?: boolean } = $props();

  const missedMoves = getMissedMoves();
  const { session } = getTable();
  const first = $derived(missedMoves.entries.at(0)?.index ?? Infinity);
  const turns = $derived(turnsOf(session.log, first));
</script>

<div class={{ whole }} role="group" aria-label={t("recap-moves")}>
  <Turns {turns} large={whole} />
</div>

<style>
  div {
    min-height: 0;
    padding: 0 4px 4px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .whole {
    width: 680px;
    max-width: 100%;
  }
</style>
