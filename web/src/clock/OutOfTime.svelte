<!-- Tells one of this screen's players that their time ran out, until they move or are back. -->
<script lang="ts">
  import { backend } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { single } from "../play/clicks";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import Icon from "../ui/Icon.svelte";
  import { clockTime } from "../ui/times";
  import { missedTurn } from "./lateness";

  const { seat }: { seat: number } = $props();

  const table = getTable();
  const session = getLiveSession();
  const action = new AsyncAction();
  /** The number of the notice that was dismissed. */
  let dismissed = $state<number | null>(null);

  const { name, late, absent } = $derived(session.state!.seats[seat]);
  const missed = $derived(missedTurn(seat, name, session.log, session.room.messages));

  const handBack = () => backend.handBack(session.id, session.token(seat), seat);
  const takeBack = () => action.run(() => session.connection.retry(handBack));
</script>

{#if absent}
  <div class="framed absent" data-testid="out-of-time">
    <p><Rich message={msg("clock-absent", table.who(seat))} /></p>
    <button class="button" onclick={single(takeBack)}>{t("clock-take-back")}</button>
    <ActionError {action} />
  </div>
{:else if late}
  <div class="framed" data-testid="out-of-time">
    <p><Rich message={msg("clock-late", table.who(seat))} /></p>
  </div>
{:else if missed && missed.number !== dismissed}
  <div class="framed" data-testid="out-of-time">
    <p>
      <Rich message={msg("clock-missed", { ...table.who(seat), when: clockTime(missed.time) })} />
    </p>
    <button
      class="button quiet square"
      aria-label={t("table-dismiss")}
      onclick={() => (dismissed = missed.number)}
    >
      <Icon id="close" size={13} />
    </button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 10px 10px 10px 14px;
    border-radius: 12px;
    font-size: 16px;
    background: var(--panel);
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 6px 20px #000;
  }
  p {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .absent {
    flex-direction: column;
    align-items: stretch;
    padding: 14px;
    font-size: 18px;
    background: var(--ravager-deep);
  }
  .absent .button {
    min-height: 48px;
    font-size: 18px;
  }
</style>
