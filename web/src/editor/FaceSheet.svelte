<!-- One face being entered: its picture, its controls, and the ways on. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import { DIRECTIONS, nearest } from "../ui/arrows";
  import Icon from "../ui/Icon.svelte";
  import { clipboard } from "./clipboard.svelte";
  import type { FaceInHand } from "./faceInHand.svelte";
  import FacePicture from "./FacePicture.svelte";
  import Fields from "./fields/Fields.svelte";
  import { BUILT_FROM_ICONS, isPictured, ONE_OF_A_KIND } from "./kinds";
  import type { PackEditor } from "./packEditor.svelte";
  import { undoKey } from "./undoKeys";

  interface Props {
    id: string;
    face: FaceInHand;
    editor: PackEditor;
    /** Whether a face follows this one. */
    hasNext: boolean;
    onsave: (goOn: boolean) => void;
    oncancel: () => void;
  }
  const { id, face, editor, hasNext, onsave, oncancel }: Props = $props();

  const { kind } = $derived(face.form);
  const { gallery, palette } = $derived(editor.opened);
  const copied = $derived(clipboard.form?.kind === kind ? clipboard.form : null);
  const fault = $derived(face.mistakes.at(0));
  const trouble = $derived(face.error ?? editor.error);

  /** Left and right go through the keys in order, and up and down to the nearest. */
  function followArrow(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const { target, currentTarget: sheet, key, altKey, metaKey, isComposing } = event;
    const [dx, dy] = DIRECTIONS[key] ?? [0, 0];
    const stops = [
      ...sheet.querySelectorAll<HTMLElement>(".fields :is(button, input), footer button"),
    ];
    const at = stops.indexOf(target as HTMLElement);
    const leaves = dy || (dx && !(target instanceof HTMLInputElement));
    if (!leaves || altKey || metaKey || isComposing || (at < 0 && target !== sheet)) return;
    event.preventDefault();
    if (at < 0) stops[0].focus();
    else (dy ? nearest(stops[at], stops, [dx, dy]) : stops[at + dx])?.focus();
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    followArrow(event);
    if (undoKey(event) === "undo") face.undo();
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && !event.isComposing) {
      event.preventDefault();
      onsave(false);
    }
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (the keys are shortcuts for its buttons) -->
<div
  class={["sheet", { pictured: isPictured(kind) }]}
  tabindex="-1"
  data-sheet
  data-autofocus={kind === "name" ? null : ""}
  {onkeydown}
>
  {#if isPictured(kind)}<div class="picture">
      <FacePicture {id} {face} {gallery} {palette} />
    </div>{/if}
  <div class="fields">
    <Fields {face} opened={editor.opened} />
    {#if editor.face(id).ours && BUILT_FROM_ICONS.includes(kind)}
      <p class={["remark", { first: !editor.entered }]}>{t("editor-faint-note")}</p>
    {/if}
  </div>
  <footer>
    {#if fault}<p class="fault" role="alert">{t("editor-mistake", { reason: fault })}</p>
    {:else if trouble}<p class="fault" role="alert">{text(trouble)}</p>{/if}
    <div class="tools">
      <button
        class="button quiet square"
        aria-label={t("editor-undo-tap")}
        title={t("editor-undo-tap")}
        aria-disabled={!face.canUndo}
        onclick={() => face.undo()}
      >
        <Icon id="undo" />
      </button>
      {#if !ONE_OF_A_KIND.includes(kind)}
        <button class="button quiet" onclick={() => (clipboard.form = face.form)}>
          {copied === face.form ? t("editor-copied") : t("editor-copy")}
        </button>
        <button
          class="button quiet"
          aria-disabled={!copied}
          onclick={() => copied && face.paste(copied)}
        >
          {t("editor-paste")}
        </button>
      {/if}
      <button class="button quiet" onclick={oncancel}>{t("button-cancel")}</button>
    </div>
    <div class="ways">
      <button
        class={["button", { quiet: hasNext }]}
        aria-disabled={!!fault}
        onclick={single(() => onsave(false))}
      >
        {t("editor-save")}
      </button>
      {#if hasNext}
        <button class="button" aria-disabled={!!fault} onclick={single(() => onsave(true))}>
          {t("editor-save-next")}
        </button>
      {/if}
    </div>
  </footer>
</div>

<style>
  .sheet {
    --title-width: 56px;
    display: grid;
    grid-template-columns: 100%;
    gap: 8px 18px;
    outline: 0;
  }
  .fields {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 8px;
  }
  /* A newcomer must see it, even on a phone. */
  .first {
    order: -1;
  }
  .picture,
  footer {
    position: sticky;
    z-index: 1;
  }
  .picture {
    top: 0;
    align-self: start;
  }
  footer {
    bottom: -16px;
    grid-column: 1 / -1;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 6px;
    margin: 0 -16px -16px;
    padding: 8px 16px 10px;
    background: #0b0f36;
    box-shadow: 0 -1px 0 var(--line);
  }
  .fault {
    width: 100%;
  }
  .tools,
  .ways {
    display: flex;
    gap: 6px;
  }
  [aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }

  @media (width >= 700px) {
    .pictured {
      grid-template-columns: 236px minmax(0, 1fr);
    }
  }
  @media (width < 700px) {
    .sheet {
      --title-width: 44px;
    }
    .picture {
      top: -6px;
      margin: -6px -16px 0;
      padding: 4px 16px 6px;
      background: #121c5c;
    }
    .tools,
    .ways,
    .button:not(.square) {
      flex: auto;
    }
    .button:not(.square) {
      padding: 0 8px;
    }
  }
  /* A phone on its side, or with its keyboard up, has no height to spare. */
  @media (height < 560px) {
    .picture,
    footer {
      position: static;
    }
  }
</style>
