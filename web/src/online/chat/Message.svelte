<!-- A line of chat, or a notice from the server. -->
<script lang="ts">
  import type { ChatMessage } from "../../api/types";
  import { text } from "../../language/language.svelte";
  import { shownName } from "../../language/names";
  import { SEAT_FACTIONS } from "../../play/factions";
  import Icon from "../../ui/Icon.svelte";

  const { message }: { message: Pick<ChatMessage, "seat" | "name" | "text" | "notice"> } = $props();
  const { seat, name, notice } = $derived(message);
</script>

<p class={{ notice: seat === null }}>
  {#if seat !== null}
    <b class={SEAT_FACTIONS[seat]}>
      <span><Icon id={SEAT_FACTIONS[seat]} /></span><bdi>{shownName(name, seat)}</bdi>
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
