<!-- A dot for each game, oldest first, and their running mean. A pointer or the arrows read one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import { marksAround, runningMeans } from "./measures";

  interface Props {
    name: string;
    dots: { value: number; hollow?: boolean; reading: string }[];
    /** The gaps that the axis may have between its marks, from the smallest. */
    steps: number[];
    fromZero?: boolean;
    colour?: "pink";
    /** What the dots mean. */
    children: Snippet;
  }
  const { name, dots, steps, fromZero = false, colour, children }: Props = $props();

  const MOST_DOTS = 60;
  const SPAN = 5;

  const shown = $derived(dots.slice(-MOST_DOTS));
  const values = $derived(dots.map(({ value }) => value));
  const means = $derived(runningMeans(values, SPAN).slice(-MOST_DOTS));
  const marks = $derived(
    marksAround([...values.slice(-MOST_DOTS), ...means, ...(fromZero ? [0] : [])], steps),
  );
  const count = $derived(shown.length);
  let read = $derived(count - 1);

  const across = (n: number) => (100 * (n + 0.5)) / count;
  const down = (value: number) => (100 * (marks.at(-1)! - value)) / (marks.at(-1)! - marks[0]);
  const go = (n: number) => (read = Math.max(0, Math.min(n, count - 1)));

  function onpointer({ currentTarget, clientX }: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    go(Math.floor((count * (clientX - left)) / width));
  }

  function onkeydown(event: KeyboardEvent) {
    const to = { ArrowLeft: read - 1, ArrowRight: read + 1, Home: 0, End: count }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    go(to);
  }
</script>

<p aria-hidden="true">{shown[read].reading}</p>
<div
  role="slider"
  aria-label={name}
  aria-valuemin={1}
  aria-valuemax={count}
  aria-valuenow={read + 1}
  aria-valuetext={shown[read].reading}
  tabindex="0"
  class={[colour, { crowded: count > MOST_DOTS / 2 }]}
  onpointerdown={onpointer}
  onpointermove={onpointer}
  {onkeydown}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {#each marks as mark (mark)}<line x2="100" y1={down(mark)} y2={down(mark)} />{/each}
    <polyline points={means.map((value, n) => `${across(n)},${down(value)}`).join(" ")} />
  </svg>
  {#each marks as mark (mark)}
    <small style:top="{down(mark)}%">{t("progress-number", { n: mark })}</small>
  {/each}
  {#each shown as { value, hollow }, n (n)}
    <span
      class={["painted", { hollow, read: n === read }]}
      style:left="{across(n)}%"
      style:top="{down(value)}%"
    ></span>
  {/each}
</div>
<p class="remark">{@render children()} {count > 1 ? t("progress-line", { n: SPAN }) : ""}</p>

<style>
  p[aria-hidden] {
    min-height: 2.5em;
    font-size: 16px;
    line-height: 1.25;
  }
  div {
    --dot: 11px;
    position: relative;
    height: 170px;
    margin: 4px 0 10px 2em;
    border-radius: 2px;
    cursor: crosshair;
    user-select: none;
    touch-action: pan-y;
    outline-offset: 6px;
  }
  .crowded {
    --dot: 7px;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
  }
  line,
  polyline {
    vector-effect: non-scaling-stroke;
  }
  line {
    stroke: var(--line);
  }
  polyline {
    stroke: var(--azure);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  small {
    position: absolute;
    right: calc(100% + 6px);
    font-size: 12px;
    color: var(--muted);
    translate: 0 -50%;
  }
  span {
    position: absolute;
    width: var(--dot);
    height: var(--dot);
    border: 2px solid var(--p, var(--gold));
    border-radius: 50%;
    background: var(--p, var(--gold));
    translate: -50% -50%;
  }
  .hollow {
    border-color: var(--muted);
    background: var(--well);
  }
  .read {
    outline: 2px solid var(--lit);
    outline-offset: 2px;
  }
</style>
