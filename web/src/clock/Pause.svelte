<!-- Who paused the clock and for how long, or else what a pause would be. -->
<script lang="ts">
  import type { ClockFace } from "../api/types";
  import { online } from "../backend";
  import { t } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import { single } from "../play/clicks";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import { actingSeats } from "./acting";
  import ClockIcon from "./ClockIcon.svelte";
  import { duration, rounded } from "./durations";

  const { face, seconds }: { face: ClockFace; seconds: number } = $props();

  const table = getTable();
  const session = getLiveSession();
  const action = new AsyncAction();

  const { paused_by: by, pauses_left } = $derived(face);
  const time = $derived(duration(rounded(seconds)));
  const seats = $derived(actingSeats(session));
  /** At a shared screen, it is the first with a pause left. */
  const asker = $derived(seats.find((seat) => pauses_left[seat]) ?? seats.at(0));
  /** The token with which this browser may pause, or end the pause. */
  const token = $derived.by(() => {
    if (by === null) return asker !== undefined && pauses_left[asker] ? session.token(asker) : null;
    return session.token(by) ?? (session.state!.options.rated ? null : session.own?.host_token);
  });

  const toggle = () =>
    by === null ? online().pause(session.id, token!) : online().resume(session.id, token!);
</script>

{#if by !== null}
  <p><Rich message={msg("clock-paused-by", { ...table.who(by), time })} /></p>
{/if}
{#if token}
  <button class={["button", { quiet: by === null }]} onclick={single(() => action.run(toggle))}>
    {#if by === null}<ClockIcon id="pause" />{t("clock-pause")}
    {:else}<ClockIcon id="clock" />{t("clock-resume")}{/if}
  </button>
{/if}
{#if asker !== undefined}
  <p class="remark">
    <Rich message={msg("clock-pauses-left", { ...table.who(asker), n: pauses_left[asker] })} />
    {#if by === null && token}{t("clock-pause-about", { time })}{/if}
  </p>
{/if}
<ActionError {action} />
