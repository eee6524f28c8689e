<!-- What online play lays over the table. -->
<script lang="ts">
  import AlertOffer from "../alerts/AlertOffer.svelte";
  import { backend } from "../backend";
  import { t } from "../language/language.svelte";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import ForcedRoll from "../table/prompt/ForcedRoll.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Drawer from "../ui/Drawer.svelte";
  import Missed from "./away/Missed.svelte";
  import Chat from "./chat/Chat.svelte";
  import OtherPlayers from "./chat/OtherPlayers.svelte";
  import Toasts from "./chat/Toasts.svelte";
  import OtherLink from "./inviting/OtherLink.svelte";
  import { other } from "./inviting/otherLink.svelte";
  import RematchOffer from "./RematchOffer.svelte";
  import SeatsSheet from "./seats/SeatsSheet.svelte";
  import StandIn from "./seats/StandIn.svelte";

  const table = getTable();
  const session = getLiveSession();
  /** Where the chat’s button is at the foot, messages rise from it, but not over a sheet’s buttons. */
  const low = $derived(table.phone && table.stage.layout !== "sideways" && !table.sheet);
  const onclose = () => (table.sheet = null);

  // This runs before the table's own keys, which would close a drawer or drop a pick instead.
  function onkeydowncapture(event: KeyboardEvent) {
    if (event.key !== "Escape" || !other.link || table.sheet) return;
    event.stopPropagation();
    other.link = null;
  }
</script>

<svelte:window {onkeydowncapture} />

{#if table.drawer === "chat"}
  <Drawer title={t("chat-title")}>
    <OtherPlayers {session} /><Chat {session} focused={!table.phone} />
  </Drawer>
{/if}
{#if other.link && !table.sheet}
  <Dialog title={t("other-link-title")} onclose={() => (other.link = null)}>
    <section><OtherLink {session} /></section>
  </Dialog>
{:else if table.sheet?.kind === "seats"}
  <Dialog title={t("seats-and-links")} {onclose}><SeatsSheet {session} /></Dialog>
{:else if table.sheet?.kind === "recap"}
  <Dialog title={t("recap-title")} {onclose}><Missed whole /></Dialog>
{/if}
<div class={{ low }} style:--top="{table.promptHeight + 6}px" style:--dock="{table.dockHeight}px">
  {#if !table.sheet}<StandIn {session} /><RematchOffer {session} />{/if}
  {#if backend.online && !table.sheet && !table.drawer}<AlertOffer {session} />{/if}
  <ForcedRoll /><Toasts {session} />
</div>

<style>
  div {
    position: absolute;
    top: var(--top);
    right: 10px;
    z-index: 35;
    display: grid;
    grid-template-columns: 100%;
    justify-items: end;
    gap: 6px;
    width: min(380px, 100% - 20px);
    pointer-events: none;
  }
  section {
    max-width: 460px;
  }
  .low {
    top: auto;
    bottom: calc(var(--tab-bar) + var(--dock) + 6px);
  }
</style>
