<!-- The way in to a second try at each mistake. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";

  const replay = getReplay();
  const retries = getRetries();
  const { mistakes, untried } = $derived(retries);
  const { isComplete, review } = $derived(replay.analysis);
</script>

<!-- It has its place before the first mistake is found, so that nothing moves under a finger. -->
{#if mistakes.length || !(isComplete || review.outdated)}
  <button
    class="button"
    disabled={!mistakes.length}
    data-testid="learn"
    onclick={() => retries.begin(untried.at(0) ?? mistakes[0])}
  >
    <Icon id="restart" />{t("retry-title")}
    {#if mistakes.length}<span class="tag">{mistakes.length}</span>{/if}
  </button>
{/if}

<style>
  button {
    flex: none;
    gap: 8px;
  }
  .tag {
    font-size: 14px;
  }
</style>
