<!-- Tells someone who is looking elsewhere how the table stands. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import { listed } from "../../play/text";
  import BrowserTab from "../../ui/BrowserTab.svelte";
  import { alerts, primeSound } from "./alerts.svelte";

  const { session }: { session: LiveSession } = $props();

  const { seats, started, current_seat } = $derived(session.state!);
  const mine = $derived(session.screen.deciding !== null);
  const standing = $derived.by(() => {
    if (!started) return "Waiting for players";
    if (current_seat === null) return "Game over";
    return mine && session.people.length === 1 ? "Your turn" : `${seats[current_seat].name}’s turn`;
  });
  const unread = $derived(session.room.unread ? `(${session.room.unread}) ` : "");

  let wasMine = untrack(() => mine);
  let withdraw = () => {};

  function announce() {
    const rivals = seats.filter((_, n) => n !== current_seat).map(({ name }) => name);
    return alerts.announce(standing, `Black Angel, with ${listed(rivals) || "Hal"}`, session.id);
  }

  $effect(() => {
    if (!mine) withdraw();
    else if (!wasMine) withdraw = untrack(announce);
    wasMine = mine;
  });
</script>

<svelte:window onpointerup={primeSound} onkeyup={primeSound} onfocus={() => withdraw()} />

<BrowserTab title="{unread}{mine ? '● ' : ''}{standing}" calling={mine} />
