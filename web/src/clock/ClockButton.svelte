<!-- The time left, which opens the clock's sheet. Its size is fixed, so a tick moves nothing else. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import ClockIcon from "./ClockIcon.svelte";
  import { dial } from "./durations";

  const table = getTable();
  const { clock } = table;
</script>

{#if clock?.face}
  {const parts = $derived(clock.left === null ? [clock.known ? "–" : "?"] : dial(clock.left))}
  {const name = $derived(clock.paused ? t("clock-button-paused") : t("clock-title"))}
  <button
    class={["button quiet fixed", { small: table.phone, mine: clock.mine, urgent: clock.urgent }]}
    title={name}
    aria-haspopup="dialog"
    data-testid="clock"
    onclick={() => (clock.open = true)}
  >
    <!-- A name that ticked would be read out every second. The sheet says the time. -->
    <span class="unseen">{name}</span>
    {#if !table.phone || parts.length === 1 || clock.paused}
      <ClockIcon id={clock.paused ? "pause" : clock.urgent ? "urgent" : "clock"} />
    {/if}
    {#each table.phone && clock.paused ? parts.slice(0, 1) : parts as part, n (n)}
      <span translate="no" aria-hidden="true">{part}</span>
    {/each}
  </button>
{/if}

<style>
  button.button {
    --type: 1;
    flex: none;
    gap: 5px;
    width: 132px;
    height: 40px;
    padding: 0;
    font-size: 17px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    contain: strict;
    will-change: opacity;
  }
  button.small {
    --s: 14px;
    flex-direction: column;
    gap: 1px;
    width: 50px;
    font-size: 14px;
  }
  button.mine {
    color: var(--gold);
    box-shadow: inset 0 0 0 1.5px var(--gold);
  }
  button.button.urgent {
    font-size: 23px;
    color: var(--text);
    background: var(--undo);
  }
  button.small.urgent {
    font-size: 18px;
  }
</style>
