<!-- What a clock lays over the table, and how it warns the player whose time is running. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { play } from "../sound/speaker";
  import ClockSheet from "./ClockSheet.svelte";
  import { duration, rounded } from "./durations";
  import OutOfTime from "./OutOfTime.svelte";
  import type { TableClock } from "./tableClock.svelte";
  import { thresholdAt } from "./urgency";

  const { clock }: { clock: TableClock } = $props();

  /** The share of a player's time left that watching the bots' moves may take. */
  const WATCHING = 0.05;

  const table = getTable();
  const pressed = $derived(clock.mine && clock.urgent);
  const heldUp = $derived(clock.mine && table.playback.trailing);
  const threshold = $derived(
    clock.mine && clock.left !== null ? thresholdAt(clock.left, clock.limit) : null,
  );
  const warning = $derived(
    threshold && untrack(() => t("clock-time-left", { time: duration(rounded(clock.left!)) })),
  );

  $effect(() => {
    if (!heldUp) return;
    const seconds = untrack(() => clock.left ?? 0) * WATCHING;
    const timer = setTimeout(() => table.playback.skip(), seconds * 1000);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (pressed) untrack(() => play("hurry"));
  });
</script>

<div class="unseen" aria-live="assertive" data-testid="clock-warning">{warning}</div>
<div class="notes" style:top="{table.promptHeight + 8}px" aria-live="polite" inert={!!table.sheet}>
  {#if clock.face}
    {#each table.session.people as seat (seat)}<OutOfTime {seat} />{/each}
  {/if}
</div>
{#if clock.open && clock.face}<ClockSheet
    {clock}
    onclose={() => (table.clock!.open = false)}
  />{/if}

<style>
  .notes {
    position: absolute;
    left: calc((100% - var(--side)) / 2);
    z-index: 20;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    width: min(480px, 100% - var(--side) - 20px);
    translate: -50%;
  }
</style>
