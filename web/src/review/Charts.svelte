<!-- Winning chances and scores over the game, and what they were at one turn. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import ChancesChart from "./ChancesChart.svelte";
  import { DASHES, percent } from "./plot";
  import { getReplay } from "./replay.svelte";
  import ScoresChart from "./ScoresChart.svelte";

  const table = getTable();
  const replay = getReplay();
  const { analysis } = $derived(replay);
  const { stops, chances } = $derived(analysis.review);

  /** The viewer comes first, and so lies at the bottom of the chances. */
  const seats = $derived(
    stops[0].scores.map((_, n, all) => (n + (replay.final.seat ?? 0)) % all.length),
  );

  let hovered = $state<number | null>(null);
  const current = $derived(analysis.stopAt(replay.place.index));
  const read = $derived(hovered ?? current);

  const chance = (stop: number, n: number) =>
    percent(chances[stop], seats, n, stops[stop].seat === null);
  const score = (stop: number, n: number) => msg("n-vp", { n: stops[stop].scores[seats[n]] });

  function reading(tell: typeof score) {
    const players = seats.map((seat, n) =>
      msg("review-reading-player", { name: table.name(seat), value: tell(current, n) }),
    );
    return t("review-reading", { round: stops[current].round, players });
  }
</script>

<section aria-label={t("review-charts")}>
  <div>
    <header class="row">
      <h3 class="caption">{t("review-chances")}</h3>
      <span class="caption">
        {stops[read].seat === null
          ? t("review-the-end")
          : t("review-round", { round: stops[read].round })}
      </span>
    </header>
    <ChancesChart {seats} reading={reading(chance)} bind:hovered />
  </div>
  <div>
    <header class="row"><h3 class="caption">{t("review-scores")}</h3></header>
    <ScoresChart {seats} reading={reading(score)} bind:hovered />
  </div>
  <ul data-testid="standings">
    {#each seats as seat, n (seat)}
      <li class="row {table.faction(seat)}">
        <svg aria-hidden="true"><path d="M0 4H20" stroke-dasharray={DASHES[n]} /></svg>
        <Icon id={table.faction(seat)} size={12} />
        <b class="clip">{table.name(seat)}</b>
        <span><b>{text(chance(read, n))}</b> · {text(score(read, n))}</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    gap: 8px 12px;
  }
  @container (width > 480px) {
    section {
      grid-template-columns: 1fr 1fr;
    }
  }
  header {
    justify-content: space-between;
    margin-bottom: 6px;
  }
  ul {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px 12px;
    font-size: 13px;
  }
  li {
    color: var(--p);
  }
  svg {
    flex: none;
    width: 20px;
    height: 8px;
    stroke: currentColor;
    stroke-width: 2.2;
  }
  li span {
    white-space: nowrap;
    color: var(--soft);
  }
  span b {
    color: var(--text);
  }
</style>
