<!-- Undo, Redo, and whether all is stored. It stays in sight at the foot of the gallery. -->
<script lang="ts">
  import { labelsOf } from "../gallery/labels";
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { NAME } from "./forms";
  import type { PackEditor } from "./packEditor.svelte";
  import { undoKey } from "./undoKeys";

  const { editor, onenter }: { editor: PackEditor; onenter: (id: string) => void } = $props();

  const { entered, ids, restored, error, isSaved } = $derived(editor);
  const unfinished = $derived(editor.unfinished.ids.at(0));
  const next = $derived(unfinished ?? (entered < ids.length ? editor.after(null) : undefined));
  const labelOf = (id: string) =>
    id === NAME ? t("editor-pack-name") : labelsOf(editor.opened.gallery)[id];
  const status = $derived.by(() => {
    if (!isSaved) return error ? t("editor-not-saved") : t("editor-saving");
    if (restored) {
      const face = labelOf(restored.id);
      return restored.undone ? t("editor-undone", { face }) : t("editor-redone", { face });
    }
    return unfinished ? t("editor-unsaved", { face: labelOf(unfinished) }) : t("editor-saved");
  });

  function onkeydown(event: KeyboardEvent) {
    const wish = document.querySelector("dialog[open]") ? null : undoKey(event);
    if (wish) editor[wish]();
  }
</script>

<svelte:window {onkeydown} />

<div class="bar glass" role="region" aria-label={t("editor-progress")}>
  {#if error}
    <p class="fault" role="alert">
      {text(error)}
      {#if !isSaved}
        <button class="button quiet" onclick={() => editor.save()}>{t("button-try-again")}</button>
      {/if}
    </p>
  {/if}
  {#each [["undo", t("prompt-undo"), editor.canUndo], ["redo", t("prompt-redo"), editor.canRedo]] as const as [wish, label, can] (wish)}
    <button
      class="button quiet square"
      aria-label={label}
      title={label}
      aria-disabled={!can}
      onclick={() => editor[wish]()}
    >
      <Icon id={wish} />
    </button>
  {/each}
  <div class="words">
    <b data-testid="entered">{t("editor-entered", { n: entered, faces: ids.length })}</b>
    <progress value={entered} max={ids.length} aria-hidden="true"></progress>
    <span role="status" data-testid="saved">{status}</span>
  </div>
  {#if next}
    <button class="button" onclick={() => onenter(next)}>{t("editor-go-on")}</button>
  {/if}
</div>

<style>
  .bar {
    position: sticky;
    bottom: 8px;
    z-index: 2;
    justify-self: center;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    width: min(560px * var(--reading), 100%);
    padding: 8px;
    border-radius: 14px;
    background: var(--panel);
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 6px 20px #000;
  }
  .fault {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    width: 100%;
  }
  .words {
    flex: 1;
    display: grid;
    gap: 3px;
    min-width: 0;
    padding: 0 4px;
    font-size: 14px;
    line-height: 1.05;
  }
  span {
    color: var(--muted);
  }
  progress {
    width: 100%;
    height: 6px;
    color: var(--teal);
  }
  .button:not(.square) {
    padding: 0 10px;
  }
  [aria-disabled="true"] {
    opacity: 0.5;
    cursor: default;
  }
</style>
