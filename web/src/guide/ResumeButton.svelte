<!-- Brings back a lesson that was hidden. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { lessonOf } from "./lesson.svelte";

  const table = getTable();
  const lesson = $derived(lessonOf(table.session));

  function resume() {
    lesson!.setMode("leading");
    table.drawer = null;
  }
</script>

{#if lesson?.mode === "hidden"}<button class="button" onclick={resume}>
    {t("guide-resume-hidden")}
  </button>{/if}
