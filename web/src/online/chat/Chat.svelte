<!-- What has been said at a table, and a line to add to it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Session } from "../../play/session.svelte";
  import { Errand } from "../../ui/errand.svelte";
  import Fault from "../../ui/Fault.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { clockTime } from "../../ui/times";
  import { online } from "../api";
  import { server } from "../server.svelte";
  import Message from "./Message.svelte";

  const { session, focused = false }: { session: Session; focused?: boolean } = $props();

  const { room } = $derived(session);
  const speaker = $derived(session.state!.seat ?? session.awaited ?? session.people.at(0));
  const errand = new Errand();
  let visibility = $state(document.visibilityState);
  let scroller: HTMLElement;

  $effect(() => {
    if (room.messages.length && visibility === "visible") untrack(() => room.markRead());
  });

  /** The line is cleared at once, so that the next can be typed, and comes back if it fails. */
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = room.draft.trim();
    if (!text || speaker === undefined) return;
    errand.run(async () => {
      room.draft = "";
      scroller.scrollTop = 0;
      await online.say(session.id, session.token(speaker), text).catch((error) => {
        room.draft = `${text} ${room.draft}`.trim();
        throw error;
      });
    });
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="scroller" role="log" aria-label="Messages" tabindex="0" bind:this={scroller}>
  <div class="messages">
    {#each room.messages as message (message.number)}
      <div class="line">
        <Message {message} /><time datetime={message.time}>{clockTime(message.time)}</time>
      </div>
    {:else}
      <p class="remark">Nothing has been said yet. Spectators cannot read the chat.</p>
    {/each}
  </div>
</div>
<Fault {errand} />
{#if speaker !== undefined}
  <form class="row" {onsubmit}>
    <input
      class="field"
      aria-label="Message"
      placeholder="Write as {session.state!.seats[speaker].name}"
      maxlength={server.info?.chat_length}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={room.draft}
      data-autofocus={focused || null}
    />
    <button class="button square" aria-label="Send"><Icon id="send" /></button>
  </form>
{/if}

<style>
  /* A reversed column scrolls from its end, and so stays there as it grows. */
  .scroller {
    flex: 1;
    display: flex;
    flex-direction: column-reverse;
    min-height: 0;
    padding: 8px 10px;
    border-radius: 8px;
    overflow: hidden auto;
    scrollbar-width: thin;
    background: #05061899;
  }
  .messages {
    display: grid;
    grid-template-columns: 100%;
    gap: 7px;
  }
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
  }
  time {
    flex: none;
    font-size: 12px;
    color: var(--muted);
  }
  form {
    gap: 6px;
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
