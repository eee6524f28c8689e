<!-- A line of chat, or a notice from the server. -->
<script lang="ts">
  import type { ChatMessage } from "../../api/types";
  import { text } from "../../language/language.svelte";
  import { shownName } from "../../language/names";
  import { liveriesOf, symbolOf } from "../../play/factions";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { message }: { message: Pick<ChatMessage, "seat" | "name" | "text" | "notice"> } = $props();
  const { seat, name, notice } = $derived(message);
  const session = getLiveSession();
</script>

<p class={{ notice: seat === null }}>
  {#if seat !== null}
    {const livery = $derived(liveriesOf(session.state!.seats)[seat])}
    <b class={livery.colour}>
      <span><Icon id={symbolOf(livery.emblem)} /></span><bdi>{shownName(name, seat)}</bdi>
    </b>
  {/if}
  <!-- A notice that the first release stored has only its English text. -->
  <bdi>{notice ? text(notice) : message.text}</bdi>
</p>

<style>
  p {
    min-width: 0;
    overflow: hidden;
    font-size: 16px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .notice {
    font-size: 15px;
    color: var(--gold);
  }
  b {
    margin-right: 3px;
    color: var(--p);
  }
  span {
    --s: 0.8em;
    display: inline-block;
    margin-right: 0.25em;
  }
</style>
