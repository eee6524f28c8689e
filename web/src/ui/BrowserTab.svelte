<!-- The tab's title, and a dot on its icon while it is `calling`. -->
<script lang="ts">
  import badged from "../art/favicon-turn.svg";
  import { t } from "../language/language.svelte";

  const { title, calling }: { title: string; calling: boolean } = $props();

  $effect(() => {
    const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
    if (!icon || !calling) return;
    const plain = icon.href;
    icon.href = badged;
    return () => (icon.href = plain);
  });
</script>

<svelte:head><title>{title ? t("tab-title", { title }) : "Black Angel"}</title></svelte:head>
