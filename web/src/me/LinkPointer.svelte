<!-- Tells someone who plays with friends, on one visit only, that they can have a link. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import { readSiteStorage, writeSiteStorage } from "../ui/siteStorage";
  import { me } from "./me.svelte";

  let wanted = $state(!readSiteStorage("link-pointer-seen"));

  const noteSeen = () => writeSiteStorage("link-pointer-seen", true);

  /** On a phone it may lie below the screen, and that visit does not count. */
  function watch(element: HTMLElement) {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) noteSeen();
    });
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

{#if wanted && me.current?.has_link === false}
  <Card title={t("me-pointer-title")}>
    <p class="remark">{t("me-pointer")}</p>
    <div class="actions" {@attach watch}>
      <a class="button quiet" href={addresses.me}>{t("me-pointer-go")}</a>
      <button class="button quiet" onclick={() => (wanted = false)}>{t("me-pointer-no")}</button>
    </div>
  </Card>
{/if}
