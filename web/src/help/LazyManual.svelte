<!-- The manual, fetched only when it is first opened, and its rules again in each new language. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import rulebooks from "virtual:rules";
  import { fetchJson } from "../language/fetching";
  import { language, t } from "../language/language.svelte";
  import type { Chapter } from "./chapters";
  import type Manual from "./Manual.svelte";

  const props: Omit<ComponentProps<typeof Manual>, "chapters"> = $props();

  const address = $derived(rulebooks[language.tag] ?? rulebooks.en);
  let chapters = $state.raw<Chapter[]>();
  let failed = $state(false);

  async function fetchRules(from: string) {
    failed = false;
    const fetched = await fetchJson<Chapter[]>(from).catch(() => null);
    if (from !== address) return;
    if (fetched) chapters = fetched;
    else failed = true;
  }

  $effect(() => void fetchRules(address));
</script>

{#await import("./Manual.svelte") then { default: Loaded }}
  {#if failed}
    <div>
      <p role="alert">{t("help-failed")}</p>
      <button class="button" onclick={() => fetchRules(address)}>{t("button-try-again")}</button>
    </div>
  {/if}
  {#if chapters}<Loaded {chapters} {...props} />{/if}
{:catch}
  <p role="alert">{t("help-failed-for-good")}</p>
{/await}

<style>
  div {
    display: grid;
    justify-items: center;
    margin-bottom: 10px;
  }
  p {
    padding: 10px;
    font-size: 16px;
  }
</style>
