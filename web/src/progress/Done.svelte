<!-- How many daily deals, challenges and puzzles a player has done, each a link to more. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { addresses } from "../addresses";
  import type { ProgressEntry } from "../api/types";
  import { today } from "../daily/today.svelte";
  import { dailyTries, streaks } from "../daily/tries";
  import { t } from "../language/language.svelte";
  import { voyage } from "../voyage/challenges.svelte";
  import { bestGrades, MOST_STARS, starsOf } from "../voyage/stars";

  const { entries }: { entries: ProgressEntry[] } = $props();

  const tries = $derived(dailyTries(entries));
  const grades = $derived(bestGrades(entries));
  const puzzles = $derived(entries.filter((entry) => entry.kind === "puzzle"));
  const { challenges } = $derived(voyage);

  onMount(() => void voyage.load());
</script>

{#snippet tile(href: string, name: string, count: number, about: string)}
  <li>
    <a class="glass" {href}>
      <span class="caption">{name}</span><b>{count}</b><span>{about}</span>
    </a>
  </li>
{/snippet}

<ul data-testid="done">
  {@render tile(
    addresses.daily,
    t("progress-dailies"),
    [...tries.values()].filter(({ game }) => game).length,
    t("progress-streaks", streaks(tries, today())),
  )}
  {@render tile(
    addresses.voyage(),
    t("progress-challenges"),
    [...grades.values()].filter(Boolean).length,
    challenges
      ? t("challenges-stars-of", {
          n: starsOf(challenges, grades),
          of: MOST_STARS * challenges.length,
        })
      : "",
  )}
  {@render tile(
    addresses.puzzles,
    t("today-puzzles"),
    puzzles.filter(({ solved }) => solved).length,
    t("progress-puzzles", { n: puzzles.length }),
  )}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: inherit;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: center;
    gap: 4px 16px;
    height: 100%;
    padding: 14px 18px;
    border-radius: 14px;
    font-size: 16px;
    color: var(--soft);
    text-decoration: none;
  }
  a:hover {
    color: var(--text);
    box-shadow: 0 0 0 1px var(--gold);
  }
  .caption {
    align-self: end;
  }
  b {
    grid-area: 1 / 1 / span 2;
    align-self: center;
    min-width: 1.3em;
    padding-top: 0.13em;
    font: 700 40px/1 var(--display);
    text-align: center;
    color: var(--gold);
  }

  @media (width < 800px) {
    ul {
      grid-template-columns: 100%;
      gap: 8px;
    }
    a {
      padding: 8px 12px;
    }
  }
</style>
