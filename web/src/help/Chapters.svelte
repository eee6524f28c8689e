<!-- The rules. Those about the decision in hand are `marked`. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import type { Chapter } from "./chapters";

  const { chapters, marked }: { chapters: Chapter[]; marked: string[] } = $props();
</script>

{#each chapters as chapter (chapter.id)}
  <section id="rule-{chapter.id}" tabindex="-1">
    <h3><span>{chapter.number}</span> {chapter.title}</h3>
    {#each chapter.passages as { id, title, topic, html } (id)}
      <div id="rule-{id}" class={["passage", { marked: marked.includes(id) }]} tabindex="-1">
        {#if title}
          <h4>
            <span>{id}</span>
            {topic ? t("rules-title-in-topic", { topic, title }) : title}
            {#if marked.includes(id)}<b class="tag">{t("rules-now")}</b>{/if}
          </h4>
        {/if}
        <!-- eslint-disable-next-line svelte/no-at-html-tags -- built from our own manual -->
        {@html html}
      </div>
    {/each}
  </section>
{/each}

<style>
  section,
  .passage {
    outline: 0;
  }
  h3 span,
  h4 span {
    color: var(--gold);
  }
  h4 {
    font-size: 17px;
    color: var(--text);
  }
  .tag {
    margin-left: 4px;
    vertical-align: 2px;
    color: var(--ink);
    background: var(--gold);
    box-shadow: none;
  }
  .passage {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
    margin: 0 -8px 4px;
    padding: 8px;
    border-radius: 8px;
  }
  .marked {
    background: #2457e633;
    box-shadow: inset 3px 0 0 var(--gold);
    padding-left: 12px;
    /* Forced colours show it, in place of the shadow. */
    outline: 1px solid transparent;
  }
  .passage :global {
    strong {
      color: var(--text);
    }
    ol,
    ul {
      display: grid;
      gap: 3px;
      padding-left: 20px;
      list-style: revert;
    }
    .ruling {
      font-size: 0.9em;
      color: var(--muted);
    }
    table {
      border-collapse: collapse;
      font-size: 0.93em;
    }
    th,
    td {
      padding: 4px 8px 4px 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }
    th {
      color: var(--text);
    }
  }
</style>
