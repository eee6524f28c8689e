<!-- The manual, fetched only when it is first opened. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type Manual from "./Manual.svelte";

  const props: ComponentProps<typeof Manual> = $props();
</script>

{#await import("./Manual.svelte") then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <p role="alert">The rules could not be fetched. Check your connection, and reload the page.</p>
{/await}

<style>
  p {
    padding: 10px;
    font-size: 16px;
  }
</style>
