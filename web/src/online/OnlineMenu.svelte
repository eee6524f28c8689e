<script lang="ts">
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import ClubLink from "../club/ClubLink.svelte";
  import TableTitle from "../club/TableTitle.svelte";
  import { t } from "../language/language.svelte";
  import { getLiveSession } from "../play/liveSession.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import { exportGame } from "./exporting";
  import Spectators from "./seats/Spectators.svelte";

  const { onchoose }: { onchoose: () => void } = $props();

  const table = getTable();
  const session = getLiveSession();
  const { room } = session;
  const { club, title, rated } = $derived(session.state!.options);

  function onclick() {
    onchoose();
    table.sheet = { kind: "seats" };
  }

  function exportSave() {
    onchoose();
    exportGame(session.id, session.own!.host_token).catch(
      (error) => (session.error = explain(error)),
    );
  }
</script>

<button class="button quiet" {onclick}><Icon id="people" />{t("seats-and-links")}</button>
<!-- On a device, a file is the only way for a game to leave it. -->
{#if backend.device && session.own}
  <button class="button quiet" onclick={exportSave}>
    <Icon id="download" />{t("export-button")}
  </button>
{/if}
<Spectators {room} />
{#if club}
  <div><TableTitle {title} {rated} /><ClubLink id={club} /></div>
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    padding: 8px 0;
    border-block: 1px solid var(--line);
  }
  button,
  div > :global(a.button) {
    justify-content: start;
    gap: 10px;
  }
</style>
