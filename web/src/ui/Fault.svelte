<script lang="ts">
  import type { Errand } from "./errand.svelte";

  const { errand }: { errand: Pick<Errand, "error"> } = $props();
</script>

{#if errand.error}
  <p class="fault" role="alert" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
    {errand.error}
  </p>
{/if}
