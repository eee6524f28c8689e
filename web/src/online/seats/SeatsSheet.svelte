<!-- Who sits where, the table's links, and whatever else is not a move. -->
<script lang="ts">
  import type { OwnTable } from "../../api/types";
  import type { Session } from "../../play/session.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { anyToken, online } from "../api";
  import AlertChoices from "../away/AlertChoices.svelte";
  import DeleteTable from "../DeleteTable.svelte";
  import HowToHost from "../inviting/HowToHost.svelte";
  import LinkBox from "../inviting/LinkBox.svelte";
  import { watchingLink } from "../inviting/links";
  import OwnLink from "../inviting/OwnLink.svelte";
  import Seats from "./Seats.svelte";

  const { session }: { session: Session } = $props();

  const { id, own, room } = $derived(session);
  const mayExport = $derived(session.state!.can_export || session.state!.is_over);
  /** At a shared screen no one seat may export, but the host may. */
  const exportable = $derived(mayExport || (own?.hosting && !room.hasOthers));
  const action = new AsyncAction();

  async function download(own: OwnTable) {
    const token = mayExport ? anyToken(own) : own.host_token;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await online.exported(id, token));
    link.download = `black-angel-${new Date().toISOString().slice(0, 10)}.json`;
    link.click();
  }
</script>

<div class="sheet">
  <section><Seats {session} /></section>
  <HowToHost />
  {#if own}
    <section>
      <h3 class="caption">Your link</h3>
      <OwnLink {own} />
    </section>
  {/if}
  <section>
    <h3 class="caption">Spectators’ link</h3>
    <p class="remark">It shows the table, but no hand and no chat.</p>
    <LinkBox label="Spectators’ link" link={watchingLink(id)} />
  </section>
  {#if session.people.length}
    <section>
      <h3 class="caption">When it is your turn</h3>
      <AlertChoices />
    </section>
  {/if}
  {#if own}
    <section>
      <div class="actions">
        <button
          class="button quiet"
          disabled={!exportable}
          onclick={() => action.run(() => download(own))}
        >
          <Icon id="download" />Export to a file
        </button>
        {#if own.hosting}<DeleteTable {id} />{/if}
      </div>
      {#if !exportable}
        <p class="remark">The game can be exported once it is over. The file holds every hand.</p>
      {/if}
      <ActionError {action} />
    </section>
  {/if}
</div>

<style>
  .sheet,
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  .sheet {
    gap: 16px;
    width: 540px;
    max-width: 100%;
    padding: 4px 6px 6px;
    overflow: hidden auto;
  }
</style>
