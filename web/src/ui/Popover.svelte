<!-- Floats beside a box of the window, and stays inside the stage and below the prompt. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    beside: DOMRect;
    /** A passive popover lets the pointer through. */
    passive?: boolean;
    /** A larger box to leave in sight, if there is room. */
    clearOf?: DOMRect;
    /** How much of the stage's top to keep clear. */
    top: number;
    children: Snippet;
  }
  const { beside, passive = false, clearOf, top, children }: Props = $props();

  const GAP = 12;
  const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

  let element = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const place = $derived.by(() => {
    const stage = element?.offsetParent;
    if (!(stage instanceof HTMLElement)) return { x: 0, y: 0 };
    const frame = stage.getBoundingClientRect();
    const scale = frame.width / stage.offsetWidth;
    const maxX = stage.offsetWidth - width - GAP;
    const maxY = stage.offsetHeight - height - GAP;

    /** The places above, below, left and right of a box, and the one over it. */
    const around = (box: DOMRect) => {
      const [left, right] = [box.left, box.right].map((x) => (x - frame.left) / scale);
      const [above, below] = [box.top, box.bottom].map((y) => (y - frame.top) / scale);
      const x = clamp((left + right - width) / 2, GAP, maxX);
      const y = clamp((above + below - height) / 2, top, maxY);
      const upright = [
        { x, y: above - GAP - height },
        { x, y: Math.max(top, below + GAP) },
      ];
      const sideways = [
        { x: left - GAP - width, y },
        { x: right + GAP, y },
      ];
      return { upright, sideways, over: { x, y } };
    };
    const near = around(beside);
    const far = clearOf && around(clearOf);
    const spots = [
      ...(far ? [...far.sideways, ...far.upright] : []),
      ...near.upright,
      ...near.sideways,
    ];
    return spots.find(({ x, y }) => x >= GAP && x <= maxX && y >= top && y <= maxY) ?? near.over;
  });
</script>

<div
  class={{ passive }}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:max-height="calc(100% - {top + GAP}px)"
  bind:this={element}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    z-index: 25;
    width: max-content;
    max-width: calc(100% - 24px);
    overflow: hidden auto;
    border-radius: 12px;
    background: linear-gradient(#1d2463, #0d1138);
    box-shadow:
      0 0 0 1.5px #8b95d8,
      0 10px 30px #000d;
    animation: appear 0.12s;
  }
  .passive {
    z-index: 40;
    overflow: hidden;
    pointer-events: none;
  }
</style>
