<!-- Notices and chat that would otherwise go unseen. Clicks pass through them. -->
<script lang="ts">
  import type { LiveSession } from "../../play/liveSession.svelte";
  import Toast from "../../ui/Toast.svelte";
  import Message from "./Message.svelte";
  import { toastsOf } from "./toasts";

  const { session }: { session: LiveSession } = $props();

  const SHOWN_MS = 7000;

  const room = $derived(session.room);
  const names = $derived(session.people.map((seat) => session.state!.seats[seat].name));
  const shown = $derived(toastsOf(room.news, names));
  const last = $derived(shown.at(-1)?.number);
  let visibility = $state(document.visibilityState);

  $effect(() => {
    const number = last;
    if (number === undefined || visibility !== "visible") return;
    const timer = setTimeout(() => room.markShown(number), SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<div class="toasts" aria-live="polite" data-testid="toasts">
  {#each shown as message (message.number)}<Toast><Message {message} /></Toast>{/each}
</div>

<style>
  .toasts {
    display: grid;
    justify-items: end;
    gap: 6px;
  }
  .toasts :global(p) {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
