<!-- Asks a guest whether they already have a seat, which they took in another browser. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";

  const { seated, onnew }: { seated: string[]; onnew: () => void } = $props();

  let chosen = $state<string | null>(null);
</script>

<p>{t("returning-question")}</p>
<div class="actions">
  <button class="button" onclick={onnew} {@attach (button) => button.focus()}>
    {t("returning-new")}
  </button>
  {#each seated as name (name)}
    <button class="button quiet" aria-pressed={chosen === name} onclick={() => (chosen = name)}>
      <span class="clip"><Rich message={msg("returning-as", { name })} /></span>
    </button>
  {/each}
</div>
<p class="remark" role="status">
  {#if chosen}
    {t("returning-advice")}
  {/if}
</p>

<style>
  .button {
    max-width: 100%;
  }
</style>
