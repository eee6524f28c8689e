<script lang="ts">
  import type { Player } from "../../api/types";
  import { getTable } from "../../play/table.svelte";
  import { ejectedOf, goodsOf, handOf } from "../../play/counters";
  import Piece from "../Piece.svelte";
  import MiniGrid from "./MiniGrid.svelte";
  import Panel from "./Panel.svelte";
  import CounterLines from "./CounterLines.svelte";

  const { player }: { player: Player } = $props();

  const table = getTable();
  const { seat } = $derived(player);
  const whose = $derived(table.whose(seat));
  const about = $derived({ kind: "player", player } as const);
  const lines = $derived([
    { counters: goodsOf(player), spot: `goods:${seat}` },
    { counters: handOf(player), spot: `hand:${seat}`, caption: "Hand" },
    { counters: ejectedOf(player), caption: "Ejected" },
  ]);
  const onopen = () => (table.sheet = { kind: "board", seat });
</script>

<Panel {player} {about} {onopen}>
  <div class="side">
    <CounterLines title="{whose} goods and cards" {lines} brief />
  </div>
  <div class="corner">
    <Piece label="Open {whose} grid" {about} {onopen}><MiniGrid {player} /></Piece>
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
