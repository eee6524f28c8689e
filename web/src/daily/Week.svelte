<!-- The player's streak, and their scores in the six days before a date. -->
<script lang="ts">
  import Rows from "../club/Rows.svelte";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import DayScore from "./DayScore.svelte";
  import { noonOf, weekUntil } from "./days";
  import { type DailyTry, streaks } from "./tries";

  interface Props {
    tries: Map<string, DailyTry>;
    date: string;
    /** The dates whose first tries can still be played. */
    inPlay: string[];
    busy: boolean;
    onplay: (date: string) => void;
  }
  const { tries, date, inPlay, busy, onplay }: Props = $props();

  const { current, longest } = $derived(streaks(tries, date));
  const scores = $derived([...tries.values()].flatMap(({ game }) => game?.score ?? []));
  const figures = $derived([
    [t("daily-figure-streak"), current],
    [t("daily-figure-longest"), longest],
    [t("daily-figure-played"), scores.length],
    [t("record-best"), scores.length ? Math.max(...scores) : "–"],
  ]);
</script>

<Card title={t("daily-your-days")}>
  <dl>
    {#each figures as [name, figure], n (n)}
      <div>
        <dt>{name}</dt>
        <dd class="num">{figure}</dd>
      </div>
    {/each}
  </dl>
  <Rows>
    {#each weekUntil(date).slice(1) as day (day)}
      {const first = $derived(tries.get(day))}
      <li>
        <span class="day" id="day-{day}">{t("daily-day", { date: noonOf(day) })}</span>
        <DayScore first={first && { score: first.game?.score ?? null, hinted: first.hinted }} />
        <button
          class={["button", { quiet: !inPlay.includes(day) }]}
          aria-describedby="day-{day}"
          disabled={busy}
          onclick={() => onplay(day)}
        >
          {inPlay.includes(day) ? t("daily-go-on-earlier") : t("daily-play-earlier")}
        </button>
      </li>
    {/each}
  </Rows>
  <p class="remark">{t("daily-streak-about")}</p>
</Card>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    gap: 2px;
  }
  dt {
    font-size: 14px;
    overflow-wrap: anywhere;
    color: var(--muted);
  }
  dd {
    --num: 30px;
  }
  dl div:first-child dd {
    color: var(--gold);
  }
  .day {
    flex: 1 1 110px;
    font-size: 16px;
  }
</style>
