<!-- Plays the answer's next move. It keeps its place at the line's end, so no click strays. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import type { Attempt } from "./attempt.svelte";

  const { attempt }: { attempt: Attempt } = $props();
</script>

<button
  class="button"
  aria-disabled={!attempt.next}
  onclick={() => attempt.next && attempt.play(attempt.next)}
>
  {t("practice-step")}
</button>

<style>
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
</style>
