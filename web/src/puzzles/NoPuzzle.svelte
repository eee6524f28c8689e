<!-- The page of a puzzle that cannot be opened. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { reasonOf } from "../backend/errors";
  import { t, text } from "../language/language.svelte";
  import type { Message } from "../language/messages";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Logo from "../ui/Logo.svelte";

  const { reason, onnext }: { reason: Message; onnext: () => void } = $props();
</script>

<BrowserTab title={t("puzzle-page")} calling={false} />

<main class="glass">
  <h1><Logo /></h1>
  <p role="alert">{text(reason)}</p>
  <div class="actions">
    {#if reasonOf(reason) === "refusal-no-puzzle"}
      <button class="button" onclick={onnext}>{t("puzzle-next")}</button>
    {:else}
      <button class="button" onclick={() => location.reload()}>{t("button-try-again")}</button>
    {/if}
    <a class="button quiet" href={addresses.home}>{t("link-home")}</a>
  </div>
</main>

<style>
  main {
    display: grid;
    place-items: center;
    gap: 18px;
    width: min(420px, 92%);
    margin: 28vh auto 0;
    padding: 24px;
    text-align: center;
  }
  h1,
  p {
    font-size: 18px;
  }
</style>
