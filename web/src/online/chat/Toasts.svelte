<!-- Notices and chat that would otherwise go unseen. Clicks pass through them. -->
<script lang="ts">
  import type { Room } from "../room.svelte";
  import Message from "./Message.svelte";

  const { room }: { room: Room } = $props();

  const AT_ONCE = 3;
  const SHOWN_MS = 7000;

  /** No notice is skipped, but of a long conversation only the end is shown. */
  const shown = $derived(
    room.news
      .filter(({ seat }, n, news) => seat === null || n >= news.length - AT_ONCE)
      .slice(0, AT_ONCE),
  );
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
  {#each shown as message (message.number)}<div class="toast"><Message {message} /></div>{/each}
</div>

<style>
  .toasts {
    display: grid;
    justify-items: end;
    gap: 6px;
  }
  .toast {
    max-width: 100%;
    padding: 8px 12px;
    border-radius: 10px;
    background: #10143af5;
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 6px 20px #000;
    animation: appear 0.2s;
  }
  .toast > :global(p) {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
