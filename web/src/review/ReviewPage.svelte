<!-- The review's code is fetched only by those who open it. -->
<script lang="ts">
  import type { ReviewRoute } from "../addresses";
  import { t } from "../language/language.svelte";

  const { route }: { route: ReviewRoute } = $props();
</script>

{#await import("./Review.svelte") then { default: Review }}
  <Review {route} />
{:catch}
  <p role="alert">{t("review-not-fetched")}</p>
{/await}

<style>
  p {
    padding: 30vh 20px;
    font-size: 18px;
    text-align: center;
  }
</style>
