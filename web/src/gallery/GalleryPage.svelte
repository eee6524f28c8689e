<!-- The standard pack, a table's own, or a file that the reader opens. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import { explain } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import FileButton from "../packs/FileButton.svelte";
  import PackCheck from "../packs/PackCheck.svelte";
  import { Upload } from "../packs/upload.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import { download } from "../ui/download";
  import Logo from "../ui/Logo.svelte";
  import Faces from "./Faces.svelte";

  const { tableId }: { tableId?: string } = $props();

  const upload = new Upload();
  const served = $derived(tableId ? backend.packOf(tableId) : backend.standardPack());
  const shown = $derived(upload.fileName === null ? served : upload.report?.gallery);

  const downloading = new AsyncAction();
  const downloadStandard = () =>
    downloading.run(async () => download(await backend.standardPackFile(), "standard.toml"));
</script>

<svelte:head><title>{t("tab-title", { title: t("gallery-title") })}</title></svelte:head>

<main class="dims-sky">
  <header>
    <a class="home" href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    {#if tableId}<a class="button" href={addresses.table(tableId)}>{t("gallery-back")}</a>{/if}
    <FileButton {upload} />
    {#if upload.fileName !== null}
      <button class="button quiet" onclick={() => upload.clear()}>
        {tableId ? t("gallery-show-own") : t("gallery-show-standard")}
      </button>
    {/if}
    <button class="button quiet" onclick={downloadStandard}>{t("gallery-download")}</button>
    <SettingsButton square />
  </header>
  <ActionError action={downloading} />
  <PackCheck {upload} />
  {#await shown then pack}
    {#if pack}
      <div>
        <h1><bdi>{text(pack.name)}</bdi></h1>
        <p>{t("gallery-intro")}</p>
      </div>
      <Faces {pack} />
    {/if}
  {:catch failure}
    <p class="glass" role="alert">{text(explain(failure))}</p>
  {/await}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    max-width: 1360px;
    margin: auto;
    padding: 16px clamp(8px, 2vw, 20px);
    font-size: 15px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .home {
    flex: 1 0 220px;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  h1 {
    font: 700 clamp(24px, 4vw, 36px) / 1.3 var(--display);
    overflow-wrap: anywhere;
  }
  p {
    font-size: 16px;
    line-height: 1.3;
    color: var(--soft);
  }
  .glass {
    padding: 18px;
  }

  @media (width < 600px) {
    .home {
      flex-basis: 100%;
    }
    header > :global(.button:not(.square)) {
      flex: auto;
    }
  }
</style>
