<!-- The pack that a new game will be played with. -->
<script lang="ts">
  import type { Gallery } from "../api/types";
  import Preview from "../gallery/Preview.svelte";
  import { t, text } from "../language/language.svelte";
  import FileButton from "../packs/FileButton.svelte";
  import { distinction } from "../packs/namesakes";
  import PackCheck from "../packs/PackCheck.svelte";
  import type { PackChoice } from "../packs/packChoice.svelte";
  import { isShipped, SHIPPED, SHIPPED_NAMES } from "../packs/shipped";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";

  const { choice }: { choice: PackChoice } = $props();

  /** The value of the option for a file, which no pack has as its id. */
  const FILE = "";

  const { upload, listed, stored } = $derived(choice);
  const id = $derived(upload.fileName === null ? (listed?.id ?? "standard") : FILE);
  /** The last game's pack may have been deleted since, or the list may not have come. */
  const unlisted = $derived(
    listed && !isShipped(listed.id) && !stored.some((pack) => pack.id === listed.id),
  );
  const fetching = new AsyncAction();
  let previewed = $state.raw<Gallery | null>(null);
</script>

<div class="pack" role="group" aria-label={t("new-pack")}>
  <span class="caption">{t("new-pack-title")}</span>
  <select
    class="field"
    aria-label={t("new-pack-title")}
    bind:value={() => id, (chosen) => choice.choose(chosen)}
  >
    {#each SHIPPED_NAMES as name (name)}<option value={name}>
        {text(SHIPPED[name].name)}
      </option>{/each}
    {#each stored as pack (pack.id)}
      {const note = $derived(distinction(pack, stored))}
      <option value={pack.id}>{note ? `${pack.name} · ${note}` : pack.name}</option>
    {/each}
    {#if listed && unlisted}<option value={listed.id}>{listed.name}</option>{/if}
    {#if upload.fileName !== null}
      <option value={FILE}>{upload.blocked ? upload.fileName : choice.pack?.name}</option>
    {/if}
  </select>
  {#if isShipped(id)}<p class="remark">{text(SHIPPED[id].note)}</p>{/if}
  <PackCheck {upload} />
  <div class="actions">
    <FileButton {upload} />
    {#if !upload.blocked}
      <button
        type="button"
        class="button quiet"
        onclick={() => fetching.run(async () => (previewed = await choice.gallery()))}
      >
        {t("new-pack-see")}
      </button>
    {/if}
  </div>
  <ActionError action={fetching} />
</div>
{#if previewed}<Preview pack={previewed} onclose={() => (previewed = null)} />{/if}

<style>
  .pack {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  select {
    text-overflow: ellipsis;
  }
</style>
