<!-- Whether the person in a seat is there, in a dot and a word. -->
<script lang="ts">
  import { text } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import { LiveSession } from "../../play/liveSession.svelte";
  import type { Session } from "../../play/session.svelte";

  const { session, seat }: { session: Session; seat: number } = $props();

  const ONLINE = msg("status-online");

  const status = $derived.by(() => {
    const { kind, stand_in, resigned, late, absent } = session.state!.seats[seat];
    const present = session instanceof LiveSession ? session.room.present : null;
    if (resigned) return msg("status-resigned");
    if (late || absent) return msg("me-status-out-of-time");
    if (stand_in) return msg("status-stand-in");
    if (kind !== "human" || session.people.includes(seat)) return null;
    if (!present || !session.connected) return null;
    return present.includes(seat) ? ONLINE : msg("status-away");
  });
</script>

{#if status}
  <span class={{ online: status === ONLINE }} data-testid="status-{seat}">{text(status)}</span>
{/if}

<style>
  span {
    font-size: var(--status, 11px);
    white-space: nowrap;
    color: var(--muted);
  }
  span::before {
    content: "";
    display: inline-block;
    width: 0.64em;
    height: 0.64em;
    margin-right: 0.3em;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px;
  }
  .online {
    color: #8ff0a4;
  }
  .online::before {
    background: currentColor;
  }
</style>
