<script lang="ts">
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";

  const { playback } = getTable();
</script>

<button class="button quiet fixed" title="Or press any key" onclick={single(() => playback.skip())}>
  <svg viewBox="0 0 18 18" aria-hidden="true">
    <path d="M1 3l7 6-7 6zM8 3l7 6-7 6zM15 3h2v12h-2z" />
  </svg>
  Skip
</button>

<style>
  /* No wider than Undo, or a late click could land on a move. */
  button {
    flex: none;
    width: 88px;
    padding: 0;
  }
  svg {
    flex: none;
    width: var(--s);
    fill: currentColor;
  }
</style>
