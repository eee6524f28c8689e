<!--
  Floats beside a box of the window, and stays inside the stage and below the prompt. Where there is
  room, it leaves in sight all that is marked `data-keep-visible`.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { getTable } from "../play/table.svelte";

  interface Props {
    beside: DOMRect;
    /** A passive popover lets the pointer through. */
    passive?: boolean;
    /** A larger box to leave in sight, if there is room. */
    clearOf?: DOMRect;
    /** How much of the stage's top to keep clear. */
    top: number;
    /** Enlarges it, so that it can be read on a stage that is shrunk. */
    zoom?: number;
    children: Snippet;
  }
  const { beside, passive = false, clearOf, top, zoom = 1, children }: Props = $props();

  type Point = { x: number; y: number };

  const GAP = 12;
  const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

  const table = getTable();
  /** The width of the panel at the table's side, which is left clear. */
  const side = $derived(table.stage.side);

  let element = $state<HTMLElement>();
  let ownWidth = $state(0);
  let ownHeight = $state(0);
  const width = $derived(ownWidth * zoom);
  const height = $derived(ownHeight * zoom);

  const place = $derived.by(() => {
    const stage = element?.offsetParent;
    if (!(stage instanceof HTMLElement)) return { x: 0, y: 0 };
    const frame = stage.getBoundingClientRect();
    const scale = frame.width / stage.offsetWidth;
    const maxX = stage.offsetWidth - side - width - GAP;
    const maxY = stage.offsetHeight - height - GAP;

    const onStage = (box: DOMRect) => {
      const [left, right] = [box.left, box.right].map((x) => (x - frame.left) / scale);
      const [above, below] = [box.top, box.bottom].map((y) => (y - frame.top) / scale);
      return { left, right, above, below };
    };

    /** Returns the places above, below, left and right of a box, and the one over it. */
    const around = (box: DOMRect) => {
      const { left, right, above, below } = onStage(box);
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
    const fits = ({ x, y }: Point) => x >= GAP && x <= maxX && y >= top && y <= maxY;

    const kept = [...stage.querySelectorAll("[data-keep-visible]")].map((card) =>
      onStage(card.getBoundingClientRect()),
    );
    const coversNothing = ({ x, y }: Point) =>
      kept.every(
        ({ left, right, above, below }) =>
          x >= right || x + width <= left || y >= below || y + height <= above,
      );
    const slidDown = kept.flatMap(({ below }) =>
      near.sideways.map(({ x }) => ({ x, y: below + GAP / 2 })),
    );
    const clear = [...spots, ...slidDown].find((spot) => fits(spot) && coversNothing(spot));
    return clear ?? spots.find(fits) ?? near.over;
  });
</script>

<div
  class={["framed", { passive }]}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:max-height="calc((100% - {top + GAP}px) / {zoom})"
  style:max-width="calc((100% - {side + 2 * GAP}px) / {zoom})"
  style:scale={zoom === 1 ? null : zoom}
  bind:this={element}
  bind:offsetWidth={ownWidth}
  bind:offsetHeight={ownHeight}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    z-index: 25;
    width: max-content;
    transform-origin: 0 0;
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
