<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import type { Group } from "./glossary";
  import Picture from "./Picture.svelte";

  const { groups }: { groups: Group[] } = $props();
</script>

{#each groups as [title, entries] (title.id)}
  <section data-testid="glossary">
    <h3>{text(title)}</h3>
    <ul>
      {#each entries as { name, meaning, rule, pictures } (name.id)}
        <li>
          <span class="pictures painted-ground" aria-hidden="true">
            {#each pictures as picture, n (n)}<Picture {picture} />{/each}
          </span>
          <p>
            <b>{t("glossary-term", { name })}</b>
            {text(meaning)}
            {#if rule}<a href="#rule-{rule}" aria-label={t("rules-link", { rule })}>{rule}</a>{/if}
          </p>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
    gap: 6px 16px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .pictures {
    --s: 27px;
    --d: 27px;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 3px;
    width: 96px;
    height: 50px;
    border-radius: 8px;
    background: #ffffff0d;
  }
  .pictures > :global(:only-child) {
    --s: 34px;
  }
</style>
