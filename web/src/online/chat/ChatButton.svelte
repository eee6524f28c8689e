<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../../language/language.svelte";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const table = getTable();
  const { room } = getLiveSession();
  const open = $derived(table.drawer === "chat");

  // Whoever was writing when the page reloaded finds their line before them.
  onMount(() => {
    if (room.hasChat && room.outbox.takeInterruption()) table.drawer = "chat";
  });
</script>

{#if room.hasChat}
  <button
    class="button quiet square"
    aria-label={room.unread ? t("chat-unread", { n: room.unread }) : t("chat-title")}
    title={t("chat-title")}
    aria-expanded={open}
    onclick={() => (table.drawer = open ? null : "chat")}
  >
    <Icon id="chat" size={20} />
    {#if room.unread}<b>{room.unread > 9 ? "9+" : room.unread}</b>{/if}
  </button>
{/if}

<style>
  button {
    position: relative;
  }
  b {
    position: absolute;
    top: -4px;
    right: -4px;
    min-width: 18px;
    padding: 0 4px;
    border-radius: 9px;
    font-size: 12px;
    line-height: 18px;
    color: var(--ink);
    background: var(--gold);
  }
</style>
