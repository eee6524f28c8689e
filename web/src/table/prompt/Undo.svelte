<!-- It keeps its place, or one click too many on it would land on a move that cannot be undone. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  const table = getTable();
  const { inspector } = table;
  const session = table.playing!;
  const reason = $derived(session.canUndo ? null : t("prompt-undo-limit"));
</script>

<button
  class={["button danger", { square: table.narrow }]}
  data-spot="undo"
  aria-disabled={!!reason}
  aria-keyshortcuts="Control+Z"
  onclick={single(({ currentTarget }) => (reason ? inspector.show(currentTarget) : session.undo()))}
  {@attach inspector.watch(() => ({ reason }))}
>
  <Icon id="undo" /><span class={{ unseen: table.narrow }}>{t("prompt-undo")}</span>
</button>

<style>
  .button[aria-disabled="true"] {
    opacity: 0.45;
    background: #232a62;
    cursor: default;
  }
</style>
