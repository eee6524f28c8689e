<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { getTable } from "../../play/table.svelte";
  import { ejectedOf, goodsOf, handOf } from "../../play/counters";
  import Piece from "../Piece.svelte";
  import MiniGrid from "./MiniGrid.svelte";
  import Panel from "./Panel.svelte";
  import CounterLines from "./CounterLines.svelte";

  const { player }: { player: Player } = $props();

  const table = getTable();
  const { seat } = $derived(player);
  const about = $derived({ kind: "player", player } as const);
  const lines = $derived([
    { counters: goodsOf(player), spot: `goods:${seat}` },
    { counters: handOf(player), spot: `hand:${seat}`, caption: t("counter-line-hand") },
    { counters: ejectedOf(player), caption: t("counter-line-ejected") },
  ]);
  const onopen = () => (table.sheet = { kind: "board", seat });
</script>

<Panel {player} {about} {onopen}>
  <div class="side">
    <CounterLines title={t("board-goods-and-cards", table.who(seat))} {lines} brief />
  </div>
  <div class="corner">
    <Piece label={t("board-open-grid-label", { name: table.name(seat) })} {about} {onopen}>
      <MiniGrid {player} />
    </Piece>
  </div>
</Panel>

<style>
  .side {
    grid-area: side;
  }
  .corner {
    grid-area: corner;
    justify-self: end;
    margin-left: 4px;
  }
</style>
