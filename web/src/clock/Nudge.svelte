<!-- Reminds the person who is awaited at another screen. -->
<script lang="ts">
  import { backend, online } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import ClockIcon from "./ClockIcon.svelte";
  import { actingSeats } from "./acting";

  const table = getTable();
  const session = getLiveSession();
  const action = new AsyncAction();
  let nudged = $state<number | null>(null);

  const by = $derived(actingSeats(session).at(0));
  const awaited = $derived.by(() => {
    const { current_seat: seat, seats } = session.state!;
    if (seat === null || session.people.includes(seat)) return null;
    return seats.at(seat)?.kind === "human" && !seats[seat].stand_in ? seat : null;
  });

  async function nudge(by: number, seat: number) {
    nudged = null;
    await online().nudge(session.id, session.token(by));
    nudged = seat;
  }
</script>

{#if backend.online && by !== undefined && awaited !== null}
  {const name = $derived(table.name(awaited))}
  <div>
    <button
      class="button quiet"
      onclick={({ detail }) => detail < 2 && action.run(() => nudge(by, awaited))}
    >
      <ClockIcon id="bell" /><span><Rich message={msg("clock-nudge", { name })} /></span>
    </button>
    <p class={["remark", { unseen: nudged !== awaited }]} role="status">
      {#if nudged === awaited}{t("clock-nudge-sent")}{/if}
    </p>
    <ActionError {action} />
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  button {
    gap: 10px;
  }
  :global(nav) button {
    justify-content: start;
    text-align: start;
  }
  span {
    overflow-wrap: anywhere;
  }
  p {
    text-align: center;
  }
</style>
