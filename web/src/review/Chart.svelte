<!-- A frame with time across it, a turn to each step. A click or a drag goes to that turn. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getReplay } from "./replay.svelte";

  interface Props {
    name: string;
    /** What a screen reader says of the turn on the table. */
    reading: string;
    /** The heights of the dotted lines, from 0 to 1. */
    rules: number[];
    /** The stop under the pointer. */
    hovered: number | null;
    /** Drawn with x from 0 to 100 across, and y from 0 to 100 down. */
    children: Snippet;
    /** Laid over the drawing. */
    labels: Snippet;
  }
  let { name, reading, rules, hovered = $bindable(), children, labels }: Props = $props();

  const replay = getReplay();
  const { stops } = $derived(replay.analysis.review);
  const last = $derived(Math.max(1, stops.length - 1));

  const cursor = $derived.by(() => {
    const { index } = replay.place;
    const n = replay.analysis.stopAt(index);
    const [from, to] = [stops[n].index, stops[n + 1]?.index ?? Infinity];
    return (n + (index - from) / (to - from)) / last;
  });

  function onpointer(event: PointerEvent & { currentTarget: HTMLElement }) {
    const frame = event.currentTarget;
    const { left, width } = frame.getBoundingClientRect();
    const across = Math.max(0, Math.min((event.clientX - left) / width, 1));
    const n = Math.round(across * (stops.length - 1));
    if (event.type === "pointerdown" && event.button === 0)
      frame.setPointerCapture(event.pointerId);
    if (frame.hasPointerCapture(event.pointerId)) replay.go(stops[n].index);
    if (event.pointerType === "mouse") hovered = n;
  }
</script>

<div
  role="slider"
  aria-label={name}
  aria-valuemin={0}
  aria-valuemax={replay.final.played}
  aria-valuenow={replay.place.index}
  aria-valuetext={reading}
  tabindex="0"
  onpointerdown={onpointer}
  onpointermove={onpointer}
  onpointerleave={() => (hovered = null)}
>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    {@render children()}
    {#each rules as up (up)}<line x2="100" y1={100 - 100 * up} y2={100 - 100 * up} />{/each}
  </svg>
  {#if hovered !== null}<span class="hover" style:left="{(hovered / last) * 100}%"></span>{/if}
  <span style:left="{cursor * 100}%"></span>
  {@render labels()}
</div>

<style>
  div {
    position: relative;
    height: clamp(64px, 10.5vh, 100px);
    border-radius: 4px;
    background: var(--well);
    box-shadow: 0 0 0 1px var(--line);
    cursor: pointer;
    user-select: none;
    touch-action: pan-y;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  line {
    stroke: #ffffff40;
    stroke-dasharray: 2 3;
    vector-effect: non-scaling-stroke;
  }
  span {
    position: absolute;
    top: -3px;
    bottom: -3px;
    width: 2px;
    margin-left: -1px;
    border-radius: 1px;
    background: var(--lit);
    box-shadow: 0 0 0 1px var(--ink);
  }
  .hover {
    opacity: 0.5;
  }
</style>
