<!-- The manual on a page of its own. An address such as /rules#rule-5.10 opens at that rule. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Logo from "../ui/Logo.svelte";
  import LazyManual from "./LazyManual.svelte";

  const wide = new MediaQuery("width >= 860px");
  const start = /^#rule-(.+)/.exec(location.hash)?.[1];
</script>

<BrowserTab title={t("help-rules")} calling={false} />

<main>
  <header class="row">
    <a class="home" href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    <h1 class="unseen">Black Angel</h1>
    <a class="button quiet" href={addresses.gallery()}>{t("help-gallery")}</a>
    <SettingsButton square />
  </header>
  <div class="glass">
    <h2 class="unseen">{t("help-title")}</h2>
    <LazyManual {start} wide={wide.current} />
  </div>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 10px;
    max-width: 1060px;
    height: 100dvh;
    margin: auto;
    padding: clamp(6px, 1.2vw, 16px);
  }
  .home {
    margin-right: auto;
    padding: 4px;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  .glass {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: clamp(8px, 1.4vw, 18px);
  }
</style>
