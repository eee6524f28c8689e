<!-- What has been said at a table, and a line to add to it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { facts } from "../../backend/facts.svelte";
  import { t } from "../../language/language.svelte";
  import { shownName } from "../../language/names";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { clockTime } from "../../ui/times";
  import Message from "./Message.svelte";

  const { session, focused = false }: { session: LiveSession; focused?: boolean } = $props();

  const { room } = $derived(session);
  const speaker = $derived(session.state!.seat ?? session.screen.awaited ?? session.people.at(0));
  let visibility = $state(document.visibilityState);
  let scroller: HTMLElement;

  $effect(() => {
    if (room.messages.length && visibility === "visible") untrack(() => room.markRead());
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (speaker === undefined) return;
    room.say(speaker);
    scroller.scrollTop = 0;
  }
</script>

<svelte:document bind:visibilityState={visibility} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="scroller" role="log" aria-label={t("chat-messages")} tabindex="0" bind:this={scroller}>
  <div class="messages">
    {#each room.messages as message (message.number)}
      <div class="line">
        <Message {message} /><time datetime={message.time}>{clockTime(message.time)}</time>
      </div>
    {/each}
    {#each room.unsent as { key, seat, text } (key)}
      <div class="line unsent" aria-hidden="true">
        <Message message={{ seat, name: session.state!.seats[seat].name, text, notice: null }} />
        <small>{t("chat-sending")}</small>
      </div>
    {/each}
    {#if !room.messages.length && !room.unsent.length}
      <p class="remark">{t("chat-none")}</p>
    {/if}
  </div>
</div>
<ActionError action={room.outbox} />
{#if speaker !== undefined}
  <form class="row" {onsubmit}>
    <input
      class="field"
      aria-label={t("chat-field")}
      placeholder={t("chat-write-as", {
        name: shownName(session.state!.seats[speaker].name, speaker),
      })}
      maxlength={facts()?.chat_length}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={room.outbox.draft}
      data-persisted={room.outbox.isStored || null}
      data-autofocus={focused || null}
    />
    <button class="button square" aria-label={t("chat-send")}><Icon id="send" /></button>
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
  .unsent {
    font-style: italic;
  }
  time,
  small {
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
