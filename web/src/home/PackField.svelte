<!-- The pack that a new game will be played with. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import Preview from "../gallery/Preview.svelte";
  import { t, text } from "../language/language.svelte";
  import FileButton from "../packs/FileButton.svelte";
  import PackCheck from "../packs/PackCheck.svelte";
  import type { Upload } from "../packs/upload.svelte";

  const { upload }: { upload: Upload } = $props();

  const pack = $derived(upload.report?.gallery);
  let previewing = $state(false);
</script>

<div class="pack" role="group" aria-label={t("new-pack")}>
  <span class="caption">{t("new-pack-title")}</span>
  {#if !upload.blocked}<b><bdi>{pack ? text(pack.name) : t("standard-pack-name")}</bdi></b>{/if}
  <PackCheck {upload} />
  <div class="actions">
    <FileButton {upload} />
    {#if upload.fileName === null}
      <a class="button quiet" href={addresses.gallery()} target="_blank">{t("new-pack-see")}</a>
    {:else}
      {#if pack}
        <button type="button" class="button quiet" onclick={() => (previewing = true)}>
          {t("new-pack-see")}
        </button>
      {/if}
      <button type="button" class="button quiet" onclick={() => upload.clear()}>
        {t("new-pack-clear")}
      </button>
    {/if}
  </div>
</div>
{#if previewing && pack}<Preview {pack} onclose={() => (previewing = false)} />{/if}

<style>
  .pack {
    display: grid;
    gap: 6px;
  }
  b {
    font-size: 17px;
    overflow-wrap: anywhere;
  }
</style>
