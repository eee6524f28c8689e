<!-- Winning chances and scores over the game, and what they were at one turn. -->
<script lang="ts">
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import Chart from "./Chart.svelte";
  import { gradeOf } from "./grades";
  import { getReplay } from "./replay.svelte";

  const table = getTable();
  const replay = getReplay();
  const { analysis } = $derived(replay);
  const { stops, chances } = $derived(analysis.review);

  /** The viewer comes first, and so lies at the bottom of the chances. */
  const seats = $derived(
    stops[0].scores.map((_, n, all) => (n + (replay.final.seat ?? 0)) % all.length),
  );
  const top = $derived(Math.max(20, ...stops.flatMap(({ scores }) => scores)) * 1.06);
  const rules = $derived([1, 2, 3].map((n) => n * (top > 100 ? 50 : 25)).filter((vp) => vp < top));

  let hovered = $state<number | null>(null);
  const current = $derived(analysis.stopAt(replay.place.index));
  const read = $derived(hovered ?? current);

  const x = (stop: number) => (100 * stop) / Math.max(1, stops.length - 1);
  const points = (heights: number[]) => heights.map((up, n) => `${x(n)},${100 - 100 * up}`);

  /** The chances of the first so many players together, at each stop. */
  const stacked = (count: number) =>
    chances.map((all) => seats.slice(0, count).reduce((sum, seat) => sum + all[seat], 0));

  /** No estimate is certain, however it rounds. */
  function percent(stop: number, seat: number) {
    if (!chances.length) return "…";
    // The running total is what is rounded, so that the shares add up to 100.
    const upTo = (count: number) => Math.round(100 * stacked(count)[stop]);
    const rounded = upTo(seats.indexOf(seat) + 1) - upTo(seats.indexOf(seat));
    if (stops[stop].seat === null || rounded % 100) return `${rounded}%`;
    return rounded ? ">99%" : "<1%";
  }

  const reading = (tell: (seat: number) => string) =>
    `Round ${stops[current].round}. ${seats.map((seat) => `${table.name(seat)} ${tell(seat)}`).join(", ")}`;
</script>

<section aria-label="Charts">
  <div class="row">
    <h3 class="caption">Winning chances</h3>
    <span class="caption">
      {stops[read].seat === null ? "The end" : `Round ${stops[read].round}`}
    </span>
  </div>
  <Chart name="Winning chances" reading={reading((seat) => percent(current, seat))} bind:hovered>
    {#each chances.length ? seats : [] as seat, n (seat)}
      {const edge = $derived(points(stacked(n + 1)))}
      <g class={table.faction(seat)}>
        <polygon points={[...edge, ...points(stacked(n)).toReversed()].join(" ")} />
        {#if n < seats.length - 1}<polyline class="edge" points={edge.join(" ")} />{/if}
      </g>
    {/each}
    <line x2="100" y1="50" y2="50" />
    {#snippet labels()}
      {#each chances.length ? seats : [] as seat, n (seat)}
        {const middle = $derived((stacked(n)[0] + stacked(n + 1)[0]) / 2)}
        <span class="band" style:bottom="{100 * middle}%">
          <Icon id={table.faction(seat)} size={11} />
        </span>
      {/each}
      {#each analysis.costliest as { index, cost }, rank (index)}
        {const stop = $derived(analysis.stopAt(index))}
        <b
          class="flag grade-{gradeOf(cost).id}"
          style:left="{x(stop)}%"
          style:bottom="clamp(9px, {100 * chances[stop][seats[0]]}%, 100% - 9px)"
        >
          {rank + 1}
        </b>
      {/each}
    {/snippet}
  </Chart>

  <h3 class="caption">Scores</h3>
  <Chart
    name="Scores"
    reading={reading((seat) => `${stops[current].scores[seat]} VP`)}
    bind:hovered
  >
    {#each rules as vp (vp)}<line
        x2="100"
        y1={100 - (100 * vp) / top}
        y2={100 - (100 * vp) / top}
      />{/each}
    {#each seats.toReversed() as seat (seat)}
      <polyline
        class="{table.faction(seat)} score-{seats.indexOf(seat)}"
        points={points(stops.map(({ scores }) => scores[seat] / top)).join(" ")}
      />
    {/each}
    {#snippet labels()}
      {#each rules as vp (vp)}<small style:bottom="{(100 * vp) / top}%">{vp}</small>{/each}
    {/snippet}
  </Chart>

  <ul data-testid="standings">
    {#each seats as seat, n (seat)}
      <li class="row {table.faction(seat)}">
        <svg aria-hidden="true"><polyline class="score-{n}" points="0,4 16,4" /></svg>
        <span class="who"><Icon id={table.faction(seat)} size={12} /></span>
        <b class="who clip">{table.name(seat)}</b>
        <span class="figures"><b>{percent(read, seat)}</b> · {stops[read].scores[seat]} VP</span>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
  }
  section > .row {
    justify-content: space-between;
  }
  h3:not(:first-child) {
    margin-top: 2px;
  }
  polygon {
    fill: var(--p);
    opacity: 0.8;
  }
  polyline,
  line {
    fill: none;
    stroke: var(--p);
    stroke-width: 1.8;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  line {
    stroke: #ffffff40;
    stroke-width: 1;
    stroke-dasharray: 2 3;
  }
  .edge {
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .score-0 {
    stroke-width: 2.6;
  }
  .score-2 {
    stroke-dasharray: 6 2;
  }
  .score-3 {
    stroke-dasharray: 2 2;
  }

  .band,
  .flag,
  small {
    position: absolute;
    left: 4px;
    translate: 0 50%;
  }
  .band {
    color: var(--ink);
  }
  .flag {
    width: 17px;
    height: 17px;
    border-radius: 50%;
    font-size: 12px;
    line-height: 16px;
    text-align: center;
    color: var(--ink);
    background: var(--grade);
    box-shadow: 0 0 0 2px var(--ink);
    translate: -50% 50%;
  }
  small {
    padding-right: 3px;
    font-size: 11px;
    color: var(--muted);
    background: var(--well);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 2px 12px;
    font-size: 13px;
  }
  li svg {
    flex: none;
    width: 12px;
    height: 8px;
  }
  .who {
    color: var(--p);
  }
  .figures {
    margin-left: auto;
    white-space: nowrap;
    color: var(--soft);
  }
  .figures b {
    color: var(--text);
  }
</style>
