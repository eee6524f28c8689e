<!-- A club table's title, and whether it is rated. -->
<script lang="ts">
  import { t } from "../language/language.svelte";

  const { title = "", rated = false }: { title?: string; rated?: boolean } = $props();
</script>

<span class="title">
  <b><bdi>{title || t("club-untitled")}</bdi></b>
  <span class={["tag", { rated }]}>{rated ? t("club-rated") : t("club-unrated")}</span>
</span>

<style>
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 17px;
    color: var(--text);
  }
  .tag {
    color: var(--muted);
    text-shadow: none;
  }
  .rated {
    color: var(--gold);
    box-shadow: 0 0 0 1px var(--gold);
  }
</style>
