<!-- Turns, one to a row. The list is one stop for Tab, and the arrows go from turn to turn. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import type { Turn } from "../../play/turns";
  import TurnRow from "./TurnRow.svelte";

  interface Props {
    turns: Turn[];
    /** For a sheet: in larger type, and with each icon's meaning spelled out. */
    large?: boolean;
  }
  const { turns, large = false }: Props = $props();

  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

  const table = getTable();
  let focused = $state<string>();
  const tabStop = $derived((turns.find(({ key }) => key === focused) ?? turns.at(-1))?.key);

  /** Past either end, the key is left to scroll the rest of an open turn into view. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (!STEPS[event.key]) return;
    event.stopPropagation();
    const rows = [...event.currentTarget.querySelectorAll("button")];
    const next = rows[rows.indexOf(event.target as HTMLButtonElement) + STEPS[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are its buttons') -->
<ol class={{ large, phone: table.phone }} {onkeydown}>
  {#each turns as turn (turn.key)}
    <TurnRow
      {turn}
      spelled={large}
      tabbable={turn.key === tabStop}
      onfocus={() => (focused = turn.key)}
    />
  {/each}
</ol>

<style>
  ol {
    --s: 16px;
    --row: 24px;
    font-size: 13px;
  }
  .large {
    --s: 20px;
    --row: 34px;
    font-size: 16px;
  }
  .phone {
    --s: 17px;
    --row: 40px;
    font-size: 14px;
  }
</style>
