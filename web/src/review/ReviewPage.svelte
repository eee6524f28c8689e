<!-- The review's code is fetched only by those who open it. -->
<script lang="ts">
  import type { ReviewRoute } from "../addresses";

  const { route }: { route: ReviewRoute } = $props();
</script>

{#await import("./Review.svelte") then { default: Review }}
  <Review {route} />
{:catch}
  <p role="alert">The review could not be fetched. Check your connection, and reload the page.</p>
{/await}

<style>
  p {
    padding: 30vh 20px;
    font-size: 18px;
    text-align: center;
  }
</style>
