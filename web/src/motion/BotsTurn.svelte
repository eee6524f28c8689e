<!-- A bot's turn so far, in the pictures of its row in the log. -->
<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import type { Turn } from "../play/turns";
  import { summaryOf } from "../play/turnSummary";
  import Deeds from "../table/log/Deeds.svelte";
  import Totals from "../table/log/Totals.svelte";
  import Icon from "../ui/Icon.svelte";

  const { turn, seat }: { turn: Turn; seat: number } = $props();

  const table = getTable();
  const summary = $derived(summaryOf(turn));
</script>

<span class={["turn", table.faction(seat)]}>
  <b class="who row"><Icon id={table.faction(seat)} /><bdi>{table.name(seat)}</bdi></b>
  <Deeds {summary} /><span><Totals {summary} /></span>
</span>

<style>
  .turn {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
  }
  .who {
    margin-right: -6px;
    color: var(--p);
  }
</style>
