<!-- The page that a shared deal's link opens. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses, secretInAddress } from "../addresses";
  import { t } from "../language/language.svelte";
  import Page from "../ui/Page.svelte";
  import Invitation from "./Invitation.svelte";
  import { decodeDeal } from "./link";
  import Masthead from "./Masthead.svelte";

  let shared = $state.raw<Awaited<ReturnType<typeof decodeDeal>> | null>(null);

  async function read() {
    shared = await decodeDeal(secretInAddress("deal") ?? "");
  }

  onMount(read);
</script>

<!-- A link to another deal changes only the fragment, which loads nothing. -->
<svelte:window onhashchange={read} />

<Page>
  <Masthead title={t("deal-title")} />
  {#if shared}
    <section class="glass">
      {#if typeof shared === "string"}
        <p class="fault" role="alert">
          {shared === "newer" ? t("deal-link-newer") : t("deal-link-damaged")}
        </p>
        <a class="button quiet" href={addresses.home}>{t("link-home")}</a>
      {:else}<Invitation {shared} />{/if}
    </section>
  {/if}
</Page>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 16px;
    width: min(100%, 560px);
    margin: 4vh auto 0;
    padding: clamp(16px, 3vw, 32px);
    border-radius: 16px;
    text-align: center;
  }
</style>
