<!-- Restart turn and Redo, for trying out lines. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const { only }: { only?: "restart" | "redo" } = $props();

  const table = getTable();
  const { inspector } = table;
  const session = table.playing!;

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

{#each buttons.filter(({ id }) => id === (only ?? id)) as button (button.id)}
  <button
    class="button quiet square"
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
    <Icon id={button.id} /><span class="unseen">{button.title}</span>
  </button>
{/each}

<style>
  .button[aria-disabled="true"] {
    color: #7d84b8;
    background: #1a2050;
    cursor: default;
  }
</style>
