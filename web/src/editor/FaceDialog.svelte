<!-- Enters one face after another. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { COLOURS } from "../api/types";
  import { labelsOf } from "../gallery/labels";
  import { t } from "../language/language.svelte";
  import Modal from "../ui/Modal.svelte";
  import { FaceInHand } from "./faceInHand.svelte";
  import FaceSheet from "./FaceSheet.svelte";
  import { type Form, type FormOf, NAME } from "./forms";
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
    return { id, face: new FaceInHand(form, ours, { colour: colour ?? COLOURS[0], actions }) };
  }

  let open = $state.raw(untrack(() => take(first)));
  let body = $state<HTMLElement>();
  /** The form that was last left with a mistake. */
  let refused = $state.raw<Form | null>(null);
  let [closed, leaving] = [false, false];
  const { id, face } = $derived(open);
  const next = $derived(id === NAME ? undefined : editor.after(id));
  const title = $derived(id === NAME ? t("editor-pack-name") : labelsOf(editor.opened.gallery)[id]);

  async function save(goOn: boolean) {
    const saved = open;
    await face.settled();
    if (closed || leaving || open !== saved || face.mistakes.length) return;
    const following = goOn && next;
    editor.enter(id, face.form);
    if (!following) return close();
    open = take(following);
    await tick();
    body?.querySelector<HTMLElement>("[data-sheet]")?.focus({ preventScroll: true });
    body?.parentElement?.scrollTo(0, 0);
  }

  function close() {
    closed = true;
    onclose(id);
  }

  /**
   * Keeps the face, as a stray tap beside the sheet must not lose it. One with a mistake opens
   * again, and is dropped only if it is left a second time as it was.
   */
  async function leave() {
    if (closed || leaving) return;
    leaving = true;
    await face.settled();
    leaving = false;
    if (!face.mistakes.length) {
      if (face.isChanged) editor.enter(id, face.form);
      close();
    } else if (refused === face.form) close();
    else refused = face.form;
  }
</script>

{#key refused}
  <Modal {title} width={ONE_OF_A_KIND.includes(face.form.kind) ? 460 : 900} high onclose={leave}>
    <div bind:this={body}>
      {#key open}
        <FaceSheet {id} {face} {editor} hasNext={!!next} onsave={save} oncancel={close} />
      {/key}
    </div>
  </Modal>
{/key}
