<!-- The analysis: the charts, the judged turns, and where the VP came from. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import SettingsButton from "../settings/SettingsButton.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import Charts from "./Charts.svelte";
  import Learn from "./Learn.svelte";
  import Mark from "./Mark.svelte";
  import Progress from "./Progress.svelte";
  import { getReplay } from "./replay.svelte";
  import Sources from "./Sources.svelte";
  import Turns from "./Turns.svelte";

  const PAGES = ["costliest", "every", "sources"] as const;

  const table = getTable();
  const replay = getReplay();
  const { seat } = $derived(replay.final);

  let chosen = $state<(typeof PAGES)[number]>(PAGES[0]);
  const page = $derived(seat === null ? "sources" : chosen);
</script>

<aside class={{ phone: table.phone }} aria-label={t("review-analysis")}>
  <header class="row">
    <h2>{t("review-title")}</h2>
    {#if replay.covers && seat !== null && !table.state.is_over}
      <button class="button quiet" onclick={() => (replay.branching = replay.place.index)}>
        <Mark id="branch" />{t("review-play-on-from-here")}
      </button>
    {/if}
    <SettingsButton square />
    <a class="button quiet" href={addresses.table(replay.id)}>{t("review-exit")}</a>
  </header>
  {#if replay.people.length > 1}
    <div class="choice" role="group" aria-label={t("review-whose")}>
      {#each replay.people as person (person)}
        <button aria-pressed={person === seat} onclick={() => replay.sit(person)}>
          <span class="emblem {table.faction(person)}">
            <Icon id={table.faction(person)} size={13} />
          </span>
          <span class="clip">{table.name(person)}</span>
        </button>
      {/each}
    </div>
  {/if}
  <Charts />
  {#if seat !== null}
    <Learn />
    <div class="choice" role="group" aria-label={t("review-pages")}>
      {#each PAGES as name (name)}
        <button aria-pressed={name === page} onclick={() => (chosen = name)}>
          {t("review-page", { page: name })}
        </button>
      {/each}
    </div>
  {/if}
  <Progress />
  {#key page}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="page" role="region" aria-label={t("review-page", { page })} tabindex="0">
      {#if page === "sources"}<Sources />{:else}<Turns every={page === "every"} />{/if}
    </div>
  {/key}
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    gap: 8px;
    container-type: inline-size;
    height: 100%;
    padding: 5px 10px 0;
    overflow: hidden auto;
    font-size: 14px;
    background: radial-gradient(120% 40% at 50% 0, #182a78, #0b0f36 70%);
    box-shadow: -1px 0 0 #45aaffaa;
    scrollbar-width: thin;
  }
  header {
    flex-wrap: wrap;
    gap: 6px;
  }
  h2 {
    flex: 1;
    padding-left: 2px;
    font: 700 16px/1.2 var(--display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  header .button {
    padding: 0 10px;
    font-size: 14px;
  }
  .choice {
    display: flex;
    flex: none;
    border-radius: 8px;
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .choice button {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-width: 0;
    height: 34px;
    padding: 0 4px;
    border-radius: 8px;
    font-weight: 700;
    color: var(--muted);
  }
  .choice [aria-pressed="true"] {
    color: var(--text);
    background: #2457e677;
    box-shadow: inset 0 0 0 2px #7fb4ff;
  }
  .emblem {
    color: var(--p);
  }
  .page {
    flex: 1;
    min-height: 200px;
    margin: 0 -10px;
    padding: 0 10px 10px;
    overflow: hidden auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  /* There is too little height to keep the charts in sight, so it scrolls as one. */
  .phone .page {
    flex: none;
    overflow: visible;
  }
  .phone .choice button {
    height: 40px;
  }
</style>
