<!-- Frames the spots that a step speaks of, and points at what to press. It never takes a click. -->
<script lang="ts">
  import { findSpot } from "../play/spots";
  import { getTable } from "../play/table.svelte";

  interface Props {
    spots: string[];
    target?: string;
    /** The lesson's card, which is never dimmed. */
    beside: HTMLElement | undefined;
    dim?: boolean;
  }
  const { spots, target, beside, dim = false }: Props = $props();

  const MARGIN = 3;
  /** A tile's frame clears the badge that hangs from it. */
  const TILE_MARGIN = 9;
  const CORNER = 10;
  /** Round frames suit hexes, whose boxes overlap. */
  const ROUND = 60;
  /** The arrow stands over its target, unless that is this close to the card or the top. */
  const HEADROOM = 34;
  type Box = { x: number; y: number; width: number; height: number; rx: number };

  const table = getTable();
  const id = $props.id();
  let boxes = $state.raw<{ framed: Box[]; card?: Box | null; aim?: Box | null }>({ framed: [] });

  /** Returns an element's box in the stage's own pixels, cut to the pane that scrolls it. */
  function boxOf(element: Element | null | undefined, margin: number, rx = CORNER): Box | null {
    if (!element) return null;
    const own = element.getBoundingClientRect();
    const pane = element.closest("main")?.getBoundingClientRect() ?? own;
    const [top, bottom] = [Math.max(own.top, pane.top), Math.min(own.bottom, pane.bottom)];
    if (bottom <= top) return null;
    const { scale } = table.stage;
    return {
      x: own.left / scale - margin,
      y: top / scale - margin,
      width: own.width / scale + 2 * margin,
      height: (bottom - top) / scale + 2 * margin,
      rx,
    };
  }

  function frameOf(spot: string) {
    const margin = spot.startsWith("cell:") ? TILE_MARGIN : MARGIN;
    return boxOf(findSpot(spot), margin, spot.startsWith("hex:") ? ROUND : CORNER);
  }

  const arrow = $derived.by(() => {
    const { aim, card } = boxes;
    if (!aim) return null;
    const x = aim.x + aim.width / 2;
    // Over a slot it would seem to mark the next one, so it points along the slot's own line.
    if (target?.startsWith("slot:") && aim.width > aim.height)
      return `translate(${x} ${aim.y + aim.height}) rotate(180)`;
    if (target?.startsWith("slot:") && aim.x > HEADROOM)
      return `translate(${aim.x} ${aim.y + aim.height / 2}) rotate(-90)`;
    const underCard = card && x > card.x && aim.y > card.y;
    const above = aim.y - (underCard ? card.y + card.height : 0) > HEADROOM;
    return above ? `translate(${x} ${aim.y})` : `translate(${x} ${aim.y + aim.height}) rotate(180)`;
  });

  // Spots move as panes scroll and pieces fly, and neither tells anyone, so each frame is checked.
  $effect(() => {
    const [names, aimed] = [spots, target];
    let shown = "";
    let frame = requestAnimationFrame(function follow() {
      const framed = names.flatMap((name) => frameOf(name) ?? []);
      const found = {
        framed,
        card: boxOf(beside, 0),
        aim: aimed ? boxOf(findSpot(aimed), 8) : null,
      };
      if (JSON.stringify(found) !== shown) boxes = found;
      shown = JSON.stringify(found);
      frame = requestAnimationFrame(follow);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<svg aria-hidden="true" data-testid="spotlight">
  {#if dim && boxes.card}
    <mask {id}>
      <rect width="100%" height="100%" fill="white" />
      {#each [boxes.card, ...boxes.framed] as box, n (n)}<rect {...box} />{/each}
    </mask>
    <rect class="shade" width="100%" height="100%" mask="url(#{id})" />
  {/if}
  {#each boxes.framed as box, n (n)}<rect class="frame" {...box} />{/each}
  {#key target}
    {#if arrow}<g transform={arrow}><path d="M0 0-13-15h8v-12h10v12h8z" /></g>{/if}
  {/key}
</svg>

<style>
  svg {
    position: fixed;
    inset: 0;
    z-index: 9;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .shade {
    fill: #040512a0;
    animation: appear 0.3s;
  }
  .frame {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-dasharray: 7 5;
  }
  path {
    fill: var(--pointer);
    stroke: var(--ink);
    stroke-width: 2;
    stroke-linejoin: round;
    animation: nod 0.6s 6 alternate;
  }
  @keyframes nod {
    to {
      translate: 0 -5px;
    }
  }
</style>
