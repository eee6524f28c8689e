<script lang="ts">
  import type { AsyncAction } from "./asyncAction.svelte";

  const { action }: { action: Pick<AsyncAction, "error"> } = $props();
</script>

{#if action.error}
  <p class="fault" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
    {action.error}
  </p>
{/if}
