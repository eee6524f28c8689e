<!-- Who sits where, the table's links, and whatever else is not a move. -->
<script lang="ts">
  import type { OwnTable } from "../../api/types";
  import { backend } from "../../backend";
  import { t } from "../../language/language.svelte";
  import type { LiveSession } from "../../play/liveSession.svelte";
  import { AsyncAction } from "../../ui/asyncAction.svelte";
  import ActionError from "../../ui/ActionError.svelte";
  import Icon from "../../ui/Icon.svelte";
  import AlertChoices from "../away/AlertChoices.svelte";
  import DeleteTable from "../DeleteTable.svelte";
  import { exportGame } from "../exporting";
  import HowToHost from "../inviting/HowToHost.svelte";
  import LinkBox from "../inviting/LinkBox.svelte";
  import { watchingLink } from "../inviting/links";
  import OwnLink from "../inviting/OwnLink.svelte";
  import Seats from "./Seats.svelte";

  const { session }: { session: LiveSession } = $props();

  const { id, own, room } = $derived(session);
  const mayExport = $derived(session.state!.can_export || session.state!.is_over);
  /** At a shared screen no one seat may export, but the host may. */
  const exportable = $derived(mayExport || (own?.hosting && !room.hasOthers));
  const mayDelete = $derived.by(() => {
    const { options, played, is_over } = session.state!;
    return !options.rated || !played || is_over;
  });
  const action = new AsyncAction();

  async function exportSave(own: OwnTable) {
    // A seat's token lets the server say who asked.
    const seatToken = mayExport ? own.seats.find(({ token }) => token)?.token : null;
    await exportGame(id, seatToken ?? own.host_token);
  }
</script>

<div class="sheet">
  <section><Seats {session} /></section>
  {#if backend.online}
    <HowToHost />
    {#if own}
      <section>
        <h3 class="caption">{t("own-link-title")}</h3>
        <OwnLink {own} />
      </section>
    {/if}
    <section>
      <h3 class="caption">{t("spectators-link")}</h3>
      <p class="remark">{t("spectators-link-about")}</p>
      <LinkBox label={t("spectators-link")} link={watchingLink(id)} />
    </section>
  {/if}
  {#if session.people.length}
    <section>
      <h3 class="caption">{t("alerts-title")}</h3>
      <AlertChoices />
    </section>
  {/if}
  {#if own}
    <section>
      <div class="actions">
        <button
          class="button quiet"
          disabled={!exportable}
          onclick={() => action.run(() => exportSave(own))}
        >
          <Icon id="download" />{t("export-button")}
        </button>
        {#if own.hosting && mayDelete}<DeleteTable {id} />{/if}
      </div>
      {#if !exportable}
        <p class="remark">{t("export-too-soon")}</p>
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
