<!-- The rules and the glossary, with their contents and a search. It fills its parent's height. -->
<script lang="ts">
  import { onMount, tick } from "svelte";

  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import type { Chapter } from "./chapters";
  import Chapters from "./Chapters.svelte";
  import Contents from "./Contents.svelte";
  import { GLOSSARY } from "./glossary";
  import Glossary from "./Glossary.svelte";
  import { highlight, searcherOf } from "./search";

  interface Props {
    chapters: Chapter[];
    /** The rules about the decision in hand. */
    about?: string[];
    /** The rule or the chapter to open at. */
    start?: string;
    /** Whether there is room for the contents at the side. */
    wide?: boolean;
  }
  const { chapters, about = [], start = about[0], wide = false }: Props = $props();

  type Part = "contents" | "rules" | "icons";
  const parts = $derived<Part[]>(wide ? ["rules", "icons"] : ["contents", "rules", "icons"]);
  const NAMES = {
    contents: msg("help-contents"),
    rules: msg("help-rules"),
    icons: msg("help-icons"),
  };
  const search = $derived(searcherOf(chapters, GLOSSARY));

  let part = $state<Part>("rules");
  let query = $state("");
  let scroller: HTMLElement;

  const found = $derived(query.trim() ? search(query) : null);
  const summary = $derived.by(() => {
    if (!found) return "";
    const rules = found.chapters.flatMap(({ passages }) => passages).length;
    const icons = found.groups.flatMap(([, entries]) => entries).length;
    return rules + icons ? t("help-found", { icons, rules }) : t("help-not-found");
  });

  function show(next: Part) {
    part = next;
    query = "";
    scroller.scrollTop = 0;
  }

  async function turnTo(id: string) {
    show("rules");
    await tick();
    const rule = document.getElementById(`rule-${id}`);
    // Not scrollIntoView, which would scroll the table's own frame too.
    if (rule) scroller.scrollTop = rule.offsetTop - 4;
    return rule;
  }

  async function follow(event: MouseEvent) {
    const link = (event.target as Element).closest("a");
    if (!link?.hash.startsWith("#rule-")) return;
    event.preventDefault();
    (await turnTo(link.hash.slice("#rule-".length)))?.focus({ preventScroll: true });
  }

  onMount(() => {
    if (start) turnTo(start);
  });
</script>

<div class={["manual", { wide }]} data-testid="manual" onclickcapture={follow}>
  <div class="tools">
    <input
      type="search"
      placeholder={t("help-search")}
      aria-label={t("help-search")}
      bind:value={query}
      oninput={() => (scroller.scrollTop = 0)}
    />
    <div class="row">
      {#each parts as name (name)}
        {const open = $derived(name === part && !found)}
        <button class={["button", { quiet: !open }]} aria-pressed={open} onclick={() => show(name)}>
          {text(NAMES[name])}
        </button>
      {/each}
      {#if about.length}
        <button class="button quiet" onclick={() => turnTo(about[0])}>{t("help-this-step")}</button>
      {/if}
    </div>
  </div>
  {#if wide}<div class="side"><Contents {chapters} /></div>{/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so keys must reach it) -->
  <div class="text" role="region" aria-label={t("help-manual")} tabindex="0" bind:this={scroller}>
    <p role="status">{summary}</p>
    {#if found}
      <div {@attach highlight(found.matches)}>
        {#if found.iconsLead}<Glossary groups={found.groups} />{/if}
        <Chapters chapters={found.chapters} marked={about} />
        {#if !found.iconsLead}<Glossary groups={found.groups} />{/if}
      </div>
    {:else if part === "icons"}<Glossary groups={GLOSSARY} />
    {:else if part === "contents" && !wide}<Contents {chapters} />
    {:else}<Chapters {chapters} marked={about} />{/if}
  </div>
</div>

<style>
  .manual {
    display: grid;
    flex: 1;
    grid-template: "tools" auto "text" minmax(0, 1fr) / 100%;
    gap: 8px 20px;
    min-height: 0;
  }
  .wide {
    grid-template: "side tools" auto "side text" minmax(0, 1fr) / 230px minmax(0, 1fr);
  }
  .side {
    grid-area: side;
    overflow: hidden auto;
  }
  .tools {
    grid-area: tools;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  input {
    flex: 99 1 260px;
    min-width: 0;
    height: 40px;
    padding: 0 12px;
    border: 1px solid #6571c4;
    border-radius: 8px;
    font: inherit;
    font-size: 16px;
    color: inherit;
    background: var(--well);
  }
  input::placeholder {
    color: var(--muted);
  }
  .row {
    flex: auto;
  }
  button {
    flex: auto;
    padding: 0 10px;
  }
  .wide button {
    padding: 0 24px;
  }
  .text {
    grid-area: text;
    position: relative;
    padding: 0 10px 12px;
    overflow: hidden auto;
    overscroll-behavior: contain;
    font-size: 16px;
    line-height: 1.32;
    color: var(--soft);
    outline-offset: -3px;
  }
  .wide .text {
    font-size: 17px;
  }
  .text :global {
    h3 {
      margin: 14px 0 6px;
      padding-bottom: 4px;
      border-bottom: 1px solid var(--line);
      font: 700 17px/1.2 var(--display);
      letter-spacing: 0.04em;
      color: var(--text);
    }
    section a {
      color: #8fcaff;
    }
    p > b {
      color: var(--text);
    }
    ::highlight(found) {
      color: var(--ink);
      background-color: var(--gold);
    }
  }
</style>
