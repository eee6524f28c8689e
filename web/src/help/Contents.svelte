<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import type { Chapter } from "./chapters";

  const { chapters }: { chapters: Chapter[] } = $props();
</script>

<nav aria-label={t("help-contents")}>
  {#each chapters as { id, number, title } (id)}
    <a href="#rule-{id}"><span>{number}</span>{title}</a>
  {/each}
  <a href={addresses.strategy}><span aria-hidden="true">›</span>{t("strategy-title")}</a>
</nav>

<style>
  nav a {
    display: flex;
    align-items: center;
    min-height: 40px;
    border-radius: 8px;
    font-size: 16px;
    font-weight: 700;
    color: var(--text);
    text-decoration: none;
    outline-offset: -3px;
  }
  a:hover {
    background: #ffffff14;
  }
  span {
    width: 38px;
    padding-right: 12px;
    text-align: right;
    color: var(--gold);
  }
</style>
