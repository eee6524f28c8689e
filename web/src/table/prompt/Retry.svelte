<!-- Restart turn and Redo, for trying out lines. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getLiveSession } from "../../play/liveSession.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  /** Whether there is room for the buttons' names. */
  const { named = false }: { named?: boolean } = $props();

  const table = getTable();
  const { inspector } = table;
  const session = getLiveSession();

  const buttons = $derived([
    {
      id: "restart",
      title: t("prompt-restart"),
      note: t("prompt-restart-does"),
      keys: "Control+Backspace",
      reason: session.canUndo ? null : t("prompt-undo-limit"),
      press: () => session.undo(true),
    },
    {
      id: "redo",
      title: t("prompt-redo"),
      note: t("prompt-redo-does"),
      keys: "Control+Y Control+Shift+Z",
      reason: table.canRedo ? null : t("prompt-redo-limit"),
      press: () => session.redo(),
    },
  ]);
</script>

{#each buttons as button (button.id)}
  <button
    class={["button quiet", { square: !named }]}
    data-spot={button.id}
    aria-disabled={!!button.reason}
    aria-keyshortcuts={button.keys}
    onclick={single(({ currentTarget }) =>
      button.reason ? inspector.show(currentTarget) : button.press(),
    )}
    {@attach inspector.watch(() => ({
      subject: { kind: "text", title: button.title, note: button.note },
      reason: button.reason,
    }))}
  >
    <Icon id={button.id} /><span class={{ unseen: !named }}>{button.title}</span>
  </button>
{/each}

<style>
  .button:not(.square) {
    flex: auto;
    max-width: 340px;
    padding: 0 7px;
    font-size: 14px;
  }
  .button[aria-disabled="true"] {
    color: #7d84b8;
    background: #1a2050;
    cursor: default;
  }
</style>
