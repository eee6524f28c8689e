<!-- A band, marked with its emblem, for each player's chance of winning, with the costliest turns flagged. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import Chart from "./Chart.svelte";
  import { gradeOf } from "./grades";
  import { across, pointsOf, together } from "./plot";
  import { getReplay } from "./replay.svelte";

  interface Props {
    seats: number[];
    reading: string;
    hovered: number | null;
  }
  let { seats, reading, hovered = $bindable() }: Props = $props();

  const table = getTable();
  const replay = getReplay();
  const { analysis } = $derived(replay);
  const { chances } = $derived(analysis.review);
  const bands = $derived(
    (chances.length ? seats : []).map((seat, n) => ({
      seat,
      bottom: together(chances, seats.slice(0, n)),
      top: together(chances, seats.slice(0, n + 1)),
    })),
  );
  const inside = (share: number) => `clamp(9px, ${100 * share}%, 100% - 9px)`;
</script>

<Chart name={t("review-chances")} {reading} rules={[0.5]} bind:hovered>
  {#each bands as { seat, bottom, top } (seat)}
    <polygon
      class={table.faction(seat)}
      points={[...pointsOf(top), ...pointsOf(bottom).toReversed()].join(" ")}
    />
  {/each}
  {#snippet labels()}
    {#each bands as { seat, bottom, top } (seat)}
      <span class="band row" style:bottom={inside((bottom[0] + top[0]) / 2)}>
        <Icon id={table.faction(seat)} size={11} />
        {#if bands.length === 2}<b class="clip">{table.name(seat)}</b>{/if}
      </span>
    {/each}
    {#each bands.length ? analysis.costliest : [] as { index, cost }, rank (index)}
      {const stop = $derived(analysis.stopAt(index))}
      <b
        class="flag grade-{gradeOf(cost).id}"
        style:left={inside(across(stop, chances.length) / 100)}
        style:bottom={inside(bands[0].top[stop])}
      >
        {rank + 1}
      </b>
    {/each}
  {/snippet}
</Chart>

<style>
  polygon {
    fill: var(--p);
    fill-opacity: 0.85;
    stroke: var(--ink);
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .band,
  .flag {
    position: absolute;
    font-size: 12px;
    color: var(--ink);
  }
  .band {
    left: 5px;
    gap: 3px;
    max-width: 30%;
    translate: 0 50%;
  }
  .flag {
    width: 17px;
    height: 17px;
    border-radius: 50%;
    line-height: 16px;
    text-align: center;
    background: var(--grade);
    box-shadow: 0 0 0 2px var(--ink);
    translate: -50% 50%;
  }
</style>
