<script lang="ts">
  import type { Entry } from "./glossary";
  import Picture from "./Picture.svelte";

  const { groups }: { groups: [string, Entry[]][] } = $props();
</script>

{#each groups as [title, entries] (title)}
  <section data-testid="glossary">
    <h3>{title}</h3>
    <ul>
      {#each entries as { name, text, rule, pictures } (name)}
        <li>
          <span class="pictures painted-ground" aria-hidden="true">
            {#each pictures as picture, n (n)}<Picture {picture} />{/each}
          </span>
          <p>
            <b>{name}.</b>
            {text}
            {#if rule}<a href="#rule-{rule}" aria-label="Rule {rule}">{rule}</a>{/if}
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
