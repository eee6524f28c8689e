<!-- The voyage as a course to Spes, with a stop for each challenge and the frigate at the `next`. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { courseThrough, stopAt } from "./course";
  import Stars from "./Stars.svelte";
  import type { Challenge } from "./types";

  interface Props {
    challenges: Challenge[];
    grades: Map<string, number>;
    next?: Challenge;
    open?: Challenge;
    onchoose: (challenge: Challenge) => void;
  }
  const { challenges, grades, next, open, onchoose }: Props = $props();

  const SIGHTS = [
    ...["planet-0", "station-1", "planet-2", "fleet-2", "asteroids-1", "planet-3", "station-3"],
    ...["planet-1", "fleet-3", "station-2", "planet-4", "asteroids-3", "station-4"],
  ];
  /** A stop needs so much room for its name. */
  const STOP_WIDTH = 112;

  let width = $state(0);
  const columns = $derived(Math.max(2, Math.min(Math.floor(width / STOP_WIDTH), 5)));
  const stops = $derived(challenges.length + 1);
  const rows = $derived(Math.ceil(stops / columns));
  /** How many stops the frigate has come to, which is all of them once each has a star. */
  const reached = $derived(challenges.findIndex(({ id }) => !grades.get(id)) + 1 || stops);

  function cell(n: number) {
    const { row, column } = stopAt(n, columns);
    return `${row + 1} / ${column + 1}`;
  }
</script>

<div style:--columns={columns} style:--rows={rows} bind:clientWidth={width}>
  <svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" aria-hidden="true">
    <path d={courseThrough(stops, columns)} />
    <path class="flown" d={courseThrough(reached, columns)} />
  </svg>
  <ol aria-label={t("challenges-title")}>
    {#each challenges as challenge, n (challenge.id)}
      {const stars = $derived(grades.get(challenge.id) ?? 0)}
      <li style:grid-area={cell(n)}>
        <button
          class={{ done: stars, next: challenge === next }}
          aria-current={challenge === open}
          onclick={() => onchoose(challenge)}
        >
          <span class="sight">
            <Icon id={SIGHTS[n % SIGHTS.length]} size={44} />
            <span class="number num">{n + 1}</span>
            {#if challenge === next}
              <span class="frigate" role="img" aria-label={t("challenges-next")}>
                <Icon id="angel-mark" size={28} />
              </span>
            {/if}
          </span>
          <Stars lit={stars} />
          <b>{text(challenge.title)}</b>
        </button>
      </li>
    {/each}
    <li class="end" style:grid-area={cell(stops - 1)} aria-hidden="true">
      <Icon id="spes" size={64} /><b translate="no">Spes</b>
    </li>
  </ol>
</div>

<style>
  div {
    --sight: 64px;
    --row: calc(88px + 46px * var(--reading));
    position: relative;
  }
  /* The course runs through the middles of the sights, and not of their cells. */
  div > svg {
    position: absolute;
    top: calc((var(--sight) - var(--row)) / 2);
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: #8b95d8;
    stroke-width: 3px;
    stroke-linecap: round;
    stroke-dasharray: 1 8;
    vector-effect: non-scaling-stroke;
  }
  .flown {
    stroke: var(--gold);
    stroke-dasharray: none;
  }
  ol {
    position: relative;
    display: grid;
    grid-template: repeat(var(--rows), var(--row)) / repeat(var(--columns), minmax(0, 1fr));
  }
  button,
  .end {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    justify-items: center;
    gap: 3px;
    width: 100%;
    padding: 0 7px;
    border-radius: 12px;
  }
  b {
    font-size: 14px;
    line-height: 1.05;
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  .sight {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--sight);
    height: var(--sight);
    border: 2px solid #5560a8;
    border-radius: 50%;
    background: radial-gradient(#1d2463, #090b24);
  }
  .done .sight {
    border-color: var(--gold);
  }
  .next .sight {
    border-color: var(--lit);
    box-shadow: 0 0 18px 3px #7fc4ff99;
  }
  [aria-current="true"] .sight {
    outline: 3px solid var(--azure);
    outline-offset: 2px;
  }
  @media (hover: hover) {
    button:hover .sight {
      background: radial-gradient(#2f3c9a, #10143a);
    }
  }
  .number {
    --num: 12px;
    position: absolute;
    bottom: -2px;
    left: -6px;
    min-width: 22px;
    padding: 5px 3px 3px;
    border-radius: 11px;
    background: #2d3678;
  }
  .frigate {
    position: absolute;
    top: -10px;
    right: -16px;
  }
</style>
