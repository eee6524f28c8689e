<!-- A player's commonest kinds of mistake, each a link to the page of strategy. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import type { Schemas } from "../api/types";
  import { t, text } from "../language/language.svelte";
  import { kindName } from "../strategy/kinds";
  import Bar from "./Bar.svelte";
  import { commonest, RECENT } from "./measures";

  const { reviews }: { reviews: Schemas["GameReviewed"][] } = $props();

  const MOST_KINDS = 5;

  const recent = $derived(reviews.slice(-RECENT));
  const kinds = $derived(commonest(recent).slice(0, MOST_KINDS));
</script>

{#if kinds.length}
  <ol>
    {#each kinds as { kind, count } (kind)}
      <li>
        <a href="{addresses.strategy}#{kind}">
          <span class="name">{text(kindName(kind))}</span>
          <Bar value={count} share={count / kinds[0].count} />
        </a>
      </li>
    {/each}
  </ol>
  <p class="remark">{t("progress-mistakes-about", { n: recent.length })}</p>
{:else}<p class="remark">{t("progress-no-mistakes")}</p>{/if}

<style>
  ol {
    --p: var(--pink);
    padding: 0;
    list-style: none;
  }
  li + li {
    border-top: 1px solid #7f8cff26;
  }
  a {
    display: grid;
    grid-template-columns: 3fr 2fr;
    align-items: center;
    gap: 6px;
    min-height: 42px;
    font-size: 16px;
    color: inherit;
    text-decoration: none;
  }
  .name::after {
    content: " ›" / "";
    color: var(--p);
  }
  a:hover .name {
    text-decoration: underline;
  }
</style>
