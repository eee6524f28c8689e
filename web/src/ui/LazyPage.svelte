<!-- A page whose code is fetched only when it is first opened. -->
<script lang="ts">
  import type { Component } from "svelte";
  import { t } from "../language/language.svelte";

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}
  <Loaded />
{:catch}
  <!-- A browser may never retry an import that has failed, short of a reload. -->
  <main>
    <p class="fault" role="alert">{t("error-page-not-fetched")}</p>
    <button class="button" onclick={() => location.reload()}>{t("button-try-again")}</button>
  </main>
{/await}

<style>
  main {
    display: grid;
    justify-items: center;
    gap: 12px;
    padding: 40vh 12px 0;
  }
</style>
