<!-- A turn's kinds of mistake, each a link to its place on the page of strategy. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t, text } from "../language/language.svelte";
  import { kindName, type MistakeKind } from "./kinds";

  const { kinds }: { kinds: MistakeKind[] } = $props();
</script>

{#if kinds.length}
  <ul aria-label={t("mistake-kinds")} data-testid="mistake-kinds">
    {#each kinds as kind (kind)}
      <li><a href="{addresses.strategy}#{kind}"><span>{text(kindName(kind))}</span></a></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 6px;
    margin-bottom: -6px;
  }
  /* The link is taller than its pill, to give a finger room. */
  a {
    display: flex;
    align-items: center;
    min-height: 40px;
    border-radius: 14px;
    font-size: 14px;
    font-weight: 700;
    color: var(--text);
    text-decoration: none;
    outline-offset: -4px;
  }
  span {
    padding: 4px 10px 5px;
    border: 1px solid var(--grade, var(--gold));
    border-radius: 14px;
    background: var(--well);
  }
  span::after {
    content: " ›" / "";
    color: var(--grade, var(--gold));
  }
  a:hover span {
    background: #2d3678;
  }
</style>
