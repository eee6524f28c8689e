<!-- Enters one face after another. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { COLOURS } from "../api/types";
  import { labelsOf } from "../gallery/labels";
  import { t } from "../language/language.svelte";
  import Modal from "../ui/Modal.svelte";
  import { FaceInHand } from "./faceInHand.svelte";
  import FaceSheet from "./FaceSheet.svelte";
  import { type FormOf, NAME } from "./forms";
  import { ONE_OF_A_KIND } from "./kinds";
  import type { PackEditor } from "./packEditor.svelte";

  interface Props {
    editor: PackEditor;
    first: string;
    /** Is given the face that was open last. */
    onclose: (id: string) => void;
  }
  const { editor, first, onclose }: Props = $props();

  function take(id: string) {
    const { form, ours } = editor.face(id);
    const { missions, tiles, starting_tiles } = editor.opened.gallery;
    const colour = [...missions, ...tiles, ...starting_tiles].find((it) => it.id === id)?.colour;
    const actions = (editor.face("actions").form as FormOf<"actions">).order;
    const place = { colour: colour ?? COLOURS[0], actions };
    return { id, face: new FaceInHand(form, ours, place, editor.unfinished.get(id)) };
  }

  let open = $state.raw(untrack(() => take(first)));
  let body = $state<HTMLElement>();
  let closed = false;
  const { id, face } = $derived(open);
  const next = $derived(id === NAME ? undefined : editor.after(id));
  const title = $derived(id === NAME ? t("editor-pack-name") : labelsOf(editor.opened.gallery)[id]);

  async function save(goOn: boolean) {
    const saved = open;
    await face.settled();
    if (closed || open !== saved || face.mistakes.length) return;
    const following = goOn && next;
    editor.enter(id, face.form);
    if (!following) return close();
    open = take(following);
    await tick();
    body?.querySelector<HTMLElement>("[data-sheet]")?.focus({ preventScroll: true });
    body?.parentElement?.scrollTo(0, 0);
  }

  function close() {
    if (closed) return;
    closed = true;
    onclose(id);
  }

  function cancel() {
    editor.unfinished.set(id);
    close();
  }

  // A stray tap beside the sheet must neither lose the face nor enter half of it.
  $effect(() => {
    const [left, stage] = [id, face.unsaved];
    if (!closed) untrack(() => editor.unfinished.set(left, stage));
  });
</script>

<Modal {title} width={ONE_OF_A_KIND.includes(face.form.kind) ? 460 : 900} high onclose={close}>
  <div bind:this={body}>
    {#key open}
      <FaceSheet {id} {face} {editor} hasNext={!!next} onsave={save} oncancel={cancel} />
    {/key}
  </div>
</Modal>
