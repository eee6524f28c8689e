<!-- The top of a page: the way home, the settings, and the page's name over a line about it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import BrowserTab from "../ui/BrowserTab.svelte";
  import Logo from "../ui/Logo.svelte";

  const { title, children }: { title: string; children?: Snippet } = $props();
</script>

<BrowserTab {title} calling={false} />

<header>
  <a href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
  <SettingsButton square />
  <h1>{title}</h1>
  {#if children}<p>{@render children()}</p>{/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
    text-shadow: 0 2px 10px #000;
  }
  a {
    justify-self: start;
    padding: 5px 0;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  h1,
  p {
    grid-column: 1 / -1;
  }
  h1 {
    margin-top: 8px;
    font: 700 clamp(27px, 4vw, 44px) / 1.1 var(--display);
    overflow-wrap: anywhere;
  }
  p {
    font-size: 17px;
    line-height: 1.3;
    color: var(--soft);
  }
</style>
