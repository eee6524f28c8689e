<script lang="ts">
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";

  const { playback } = getTable();
</script>

<button class="button quiet" title="Or press any key" onclick={single(() => playback.skip())}>
  <svg viewBox="0 0 18 18" aria-hidden="true">
    <path d="M1 3l7 6-7 6zM8 3l7 6-7 6zM15 3h2v12h-2z" />
  </svg>
  Skip
</button>

<style>
  svg {
    flex: none;
    width: var(--s);
    fill: currentColor;
  }
</style>
