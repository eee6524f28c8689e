<!-- The frame of a page that shows a pack. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import Logo from "../ui/Logo.svelte";

  const { links, children }: { links?: Snippet; children: Snippet } = $props();
</script>

<svelte:head><title>{t("tab-title", { title: t("gallery-title") })}</title></svelte:head>

<main class="dims-sky">
  <header>
    <a class="home" href={addresses.home} aria-label={t("link-home-logo")}><Logo /></a>
    {@render links?.()}
    <SettingsButton square />
  </header>
  {@render children()}
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 14px;
    max-width: 1360px;
    margin: auto;
    padding: 16px clamp(8px, 2vw, 20px);
    font-size: 15px;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px;
  }
  .home {
    flex: 1 0 auto;
    font-size: 18px;
    color: inherit;
    text-decoration: none;
  }
  @media (width < 600px) {
    .home {
      font-size: 15px;
    }
    header > :global(.button:not(.square)) {
      padding: 0 10px;
    }
  }
  main :global(.pack-name) {
    font: 700 clamp(24px, 4vw, 36px) / 1.3 var(--display);
    overflow-wrap: anywhere;
  }
</style>
