<!-- Every language by its own name, and the present one's note on who translated it. -->
<script lang="ts">
  import catalogues from "virtual:catalogues";
  import Icon from "../ui/Icon.svelte";
  import { language, t } from "./language.svelte";

  let fetching = $state<string | null>(null);
  let failed = $state<string | null>(null);

  async function choose(tag: string) {
    [fetching, failed] = [tag, null];
    const outcome = await language.choose(tag);
    if (outcome === "overtaken") return;
    fetching = null;
    if (outcome === "failed") failed = tag;
  }
</script>

<div class="choice" role="group" aria-label={t("language-title")}>
  <span class="caption row"><Icon id="globe" size={15} />{t("language-title")}</span>
  <div class="segments">
    {#each Object.entries(catalogues) as [tag, { name, note }] (tag)}
      <button
        type="button"
        class={["segment", { checked: tag === language.tag }]}
        lang={tag}
        translate="no"
        title={note}
        aria-current={tag === language.tag}
        onclick={() => choose(tag)}
      >
        {name}
      </button>
    {/each}
  </div>
  <p class="remark" role="status">
    {fetching ? t("language-fetching", { name: catalogues[fetching].name }) : t("language-note")}
  </p>
  {#if failed}
    <p class="fault" role="alert">{t("language-failed", { name: catalogues[failed].name })}</p>
  {/if}
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
</style>
