<script lang="ts">
  import { text } from "../language/language.svelte";
  import type { AsyncAction } from "./asyncAction.svelte";

  const { action }: { action: Pick<AsyncAction, "error"> } = $props();
</script>

{#if action.error}
  <p class="fault" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
    {text(action.error)}
  </p>
{/if}
