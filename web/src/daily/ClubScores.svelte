<!-- A club's first tries at the daily deals of the last days, with today's best first. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { addresses } from "../addresses";
  import type { Club } from "../api/types";
  import { online } from "../backend";
  import { keepFresh } from "../club/keepFresh";
  import type { DailyScore } from "../deals/types";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import DayScore from "./DayScore.svelte";
  import { noonOf, weekUntil } from "./days";
  import { today } from "./today.svelte";

  const { club }: { club: Club } = $props();

  const REFRESH_MS = 30_000;

  const narrow = new MediaQuery("width < 500px, (width >= 800px) and (width < 1100px)");
  const id = $derived(club.id);
  const days = $derived(weekUntil(today()).slice(0, narrow.current ? 4 : 7));
  let scores = $state.raw<DailyScore[]>([]);

  const rows = $derived(
    club.members
      .map(({ id, name }) => {
        const own = scores.filter(({ player }) => player === id);
        return { id, name, tries: days.map((day) => own.find(({ date }) => date === day)) };
      })
      .filter(({ tries }) => tries.some(Boolean))
      .sort((a, b) => days.map((_, n) => rank(b.tries[n]) - rank(a.tries[n])).find(Boolean) ?? 0),
  );

  /** Returns whether no try without hints did better that day. */
  const isBest = ({ date, score, hinted }: DailyScore) =>
    score !== null &&
    !hinted &&
    !scores.some((it) => it.date === date && !it.hinted && rank(it) > score);

  function rank(first?: DailyScore) {
    return first ? (first.score ?? -1) : -2;
  }

  $effect(() => {
    const asked = [id, today()] as const;
    // The club's page tells of a server that does not answer.
    const refresh = async () =>
      (scores = await online()
        .clubs.dailyScores(...asked)
        .catch(() => scores));
    return keepFresh(refresh, REFRESH_MS);
  });
</script>

<Card title={t("daily-title")}>
  {#if rows.length}
    <table>
      <thead>
        <tr>
          <th scope="col">{t("club-member")}</th>
          {#each days as day, n (day)}
            <th scope="col">{n ? t("daily-weekday", { date: noonOf(day) }) : t("daily-today")}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { id, name, tries } (id)}
          <tr aria-current={id === club.you || undefined}>
            <th scope="row"><bdi>{name}</bdi></th>
            {#each tries as first, n (n)}
              <td class={{ best: first && isBest(first) }}><DayScore {first} /></td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="remark">{t("daily-club-about")}</p>
  {:else}<p class="remark">{t("daily-club-none")}</p>{/if}
  <a class="button quiet" href={addresses.daily}>{t("daily-todays")}</a>
</Card>

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }
  thead th {
    min-width: 46px;
    padding: 0 3px 4px;
    font-size: 13px;
    color: var(--muted);
  }
  tr > :first-child {
    width: 100%;
    padding-left: 8px;
    text-align: start;
  }
  tbody tr {
    height: 36px;
    border-top: 1px solid var(--line);
  }
  tbody th {
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  [aria-current] {
    background: #2457e655;
  }
  .best {
    --vp: var(--gold);
    background: #ffd76a1c;
  }
</style>
