<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Chart from "./Chart.svelte";
  import { DASHES, pointsOf } from "./plot";
  import { getReplay } from "./replay.svelte";

  interface Props {
    seats: number[];
    reading: string;
    hovered: number | null;
  }
  let { seats, reading, hovered = $bindable() }: Props = $props();

  const table = getTable();
  const replay = getReplay();
  const { stops } = $derived(replay.analysis.review);
  const top = $derived(Math.max(20, ...stops.flatMap(({ scores }) => scores)) * 1.06);
  const marks = $derived([1, 2, 3].map((n) => n * (top > 100 ? 50 : 25)).filter((vp) => vp < top));
</script>

<Chart name={t("review-scores")} {reading} rules={marks.map((vp) => vp / top)} bind:hovered>
  {#each seats as seat, n (seat)}
    <polyline
      class={table.faction(seat)}
      stroke-dasharray={DASHES[n]}
      points={pointsOf(stops.map(({ scores }) => scores[seat] / top)).join(" ")}
    />
  {/each}
  {#snippet labels()}
    {#each marks as vp (vp)}<small style:bottom="{(100 * vp) / top}%">{vp}</small>{/each}
  {/snippet}
</Chart>

<style>
  polyline {
    fill: none;
    stroke: var(--p);
    stroke-width: 2.2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  small {
    position: absolute;
    left: 4px;
    padding-right: 3px;
    font-size: 11px;
    color: var(--muted);
    background: var(--well);
    translate: 0 50%;
  }
</style>
