<!-- The gallery of the shipped packs and the player's own, where a tap on a face edits it. -->
<script lang="ts">
  import { onDestroy, onMount, tick, untrack } from "svelte";
  import { packInAddress } from "../addresses";
  import { upgrade } from "../backend/upgrade.svelte";
  import { setEditable } from "../gallery/editable";
  import Faces from "../gallery/Faces.svelte";
  import GalleryPage from "../gallery/GalleryPage.svelte";
  import { t, text } from "../language/language.svelte";
  import PackCheck from "../packs/PackCheck.svelte";
  import { SHIPPED } from "../packs/shipped";
  import { Upload } from "../packs/upload.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import { AsyncAction } from "../ui/asyncAction.svelte";
  import FilePicker from "../ui/FilePicker.svelte";
  import FaceDialog from "./FaceDialog.svelte";
  import { Library } from "./library.svelte";
  import PackActions from "./PackActions.svelte";
  import type { PackEditor } from "./packEditor.svelte";
  import PackList from "./PackList.svelte";
  import SaveBar from "./SaveBar.svelte";

  const library = new Library();
  const upload = new Upload();
  const { own, shipped, gallery } = $derived(library);
  let entering = $state.raw<{ editor: PackEditor; first: string } | null>(null);
  let showing = $state.raw(new AsyncAction());
  const started = untrack(() => showing.run(() => library.start(packInAddress())));

  /** Runs a task even if the last is not over, as that may be waiting for the engine to load. */
  async function show(task: () => Promise<unknown>) {
    await started;
    showing = new AsyncAction();
    await showing.run(task);
  }

  const edit = (first: string) =>
    show(async () => {
      const editor = await library.editable();
      if (editor) entering ??= { editor, first };
    });

  setEditable({
    edit,
    markOf(id) {
      if (library.editor?.unfinished.get(id)) return "unsaved";
      if (!own) return "shipped";
      return own.face(id).ours ? "ours" : "entered";
    },
  });

  function choose(id: string) {
    upload.clear();
    show(() => library.show(id));
  }

  const open = (file: File) =>
    show(async () => {
      await upload.open(file);
      const { text: content, gallery: faces } = upload.report ?? {};
      if (content && faces) await library.import(content, text(faces.name));
    });

  /** Brings the reader to the face that was entered last, which may be far from the first. */
  async function closeAt(id: string) {
    const moved = entering?.first !== id;
    entering = null;
    await tick();
    const button = document.querySelector<HTMLElement>(`[data-face="${id}"] button`);
    if (moved || document.activeElement === document.body) button?.focus();
  }

  onMount(() => upgrade.postponeWhile(() => !!entering || !library.isSaved));
  onDestroy(() => library.leave());
</script>

<svelte:window onbeforeunload={(event) => library.hasWorkInHand && event.preventDefault()} />
<svelte:document onvisibilitychange={() => document.hidden || library.catchUp()} />

<GalleryPage>
  {#snippet links()}<FilePicker onchoose={open}>{t("upload-open")}</FilePicker>{/snippet}
  <PackList {library} onchoose={choose} />
  <PackCheck {upload} />
  <ActionError action={showing} />
  {#if gallery}
    <div>
      <h1 class="pack-name"><bdi>{text(gallery.name)}</bdi></h1>
      <p>
        {#if own}{t("editor-intro-own")}
        {:else if shipped}{text(SHIPPED[shipped.name].note)} {t("editor-intro-shipped")}{/if}
      </p>
    </div>
    {#key own ?? shipped}<PackActions {library} {gallery} onedit={edit} />{/key}
    <Faces pack={gallery} />
    {#if own}<SaveBar editor={own} onenter={edit} />{/if}
  {/if}
</GalleryPage>
{#if entering}<FaceDialog {...entering} onclose={closeAt} />{/if}

<style>
  p {
    font-size: 16px;
    line-height: 1.3;
    color: var(--soft);
  }
</style>
