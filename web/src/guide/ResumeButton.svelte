<!-- Brings back a lesson that was hidden. -->
<script lang="ts">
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
    Resume the lesson
  </button>{/if}
