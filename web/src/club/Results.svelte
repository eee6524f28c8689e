<!-- A club's finished games, a few at a time, from the `offset`th latest on. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import type { Club } from "../api/types";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import { ago } from "../ui/times";
  import Export from "./Export.svelte";
  import Rows from "./Rows.svelte";
  import TableTitle from "./TableTitle.svelte";

  const { club, offset, onturn }: { club: Club; offset: number; onturn: (to: number) => void } =
    $props();

  const PAGE = 5;

  const uid = $props.id();
  const shown = $derived(club.results.slice(0, PAGE));
  const last = $derived(offset + shown.length);
</script>

<!-- A button that is `disabled` would drop the focus on the last page. -->
{#snippet turn(label: string, to: number)}
  {const ended = $derived(to < 0 || to >= club.games)}
  <button class="button quiet" aria-disabled={ended} onclick={() => ended || onturn(to)}>
    {label}
  </button>
{/snippet}

<Card title={t("club-results")}>
  {#if club.games}
    <Rows>
      {#each shown as { table, title, rated, advanced, finished, places }, n (n)}
        <li>
          <div class="about" id="{uid}-{n}">
            <TableTitle {title} {rated} />
            <small>{[ago(finished), ...(advanced ? [t("games-advanced")] : [])].join(" · ")}</small>
          </div>
          {#if table}
            {const played = $derived(places.some(({ player }) => player === club.you))}
            <a
              class="button quiet"
              href={played ? addresses.review(table) : addresses.table(table)}
              aria-describedby="{uid}-{n}"
            >
              {played ? t("games-review") : t("games-open")}
            </a>
          {/if}
          <ol>
            {#each places as { name, bot, score, place, forfeited }, seat (seat)}
              <li class={{ won: place === 1 && !forfeited }}>
                <span class="place">{place}</span>
                {#if name}<bdi>{name}</bdi>{:else}<i>{t("club-former")}</i>{/if}
                {#if bot}<small>{t("club-bot")}</small>{/if}
                {#if forfeited}<small>{t("club-forfeited")}</small>{/if}
                <b>{t("n-vp", { n: score })}</b>
              </li>
            {/each}
          </ol>
        </li>
      {/each}
    </Rows>
    {#if club.games > PAGE}
      <div class="row pages">
        {@render turn(t("club-newer"), offset - PAGE)}
        <span class="remark" role="status">
          {t("club-page", { first: offset + 1, last, all: club.games })}
        </span>
        {@render turn(t("club-older"), offset + PAGE)}
      </div>
    {/if}
    <Export id={club.id} sheet="results" />
  {:else}<p class="remark">{t("club-results-none")}</p>{/if}
</Card>

<style>
  .about {
    flex: 1 1 calc(150px * var(--reading));
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  a {
    min-width: 84px;
    padding: 0 12px;
  }
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: 3px;
    width: 100%;
    padding-right: 4px;
  }
  ol li {
    display: flex;
    align-items: baseline;
    gap: 6px;
    color: var(--soft);
  }
  .place {
    flex: none;
    min-width: 1ch;
    font-family: var(--display);
  }
  ol small,
  b {
    flex: none;
  }
  b {
    margin-left: auto;
  }
  ol .won {
    font-weight: 700;
    color: var(--gold);
  }
  .pages {
    justify-content: space-between;
    gap: 8px;
    text-align: center;
  }
  [aria-disabled="true"] {
    opacity: 0.6;
    cursor: default;
  }
</style>
