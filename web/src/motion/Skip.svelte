<script lang="ts">
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";

  const { playback } = getTable();
</script>

<button
  class="button quiet fixed"
  title={t("prompt-skip-tip")}
  onclick={single(() => playback.skip())}
>
  <svg viewBox="0 0 18 18" aria-hidden="true">
    <path d="M1 3l7 6-7 6zM8 3l7 6-7 6zM15 3h2v12h-2z" />
  </svg>
  <Label text={t("prompt-skip")} />
</button>

<style>
  /* No wider than Undo, or a late click could land on a move. */
  button {
    flex: none;
    width: 88px;
    padding: 0 6px;
  }
  svg {
    flex: none;
    width: var(--s);
    fill: currentColor;
  }
</style>
