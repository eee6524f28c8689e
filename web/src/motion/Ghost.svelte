<!-- One sprite or ring, for as long as its keyframes last. -->
<script lang="ts">
  import CardBack from "../pieces/CardBack.svelte";
  import Die from "../pieces/Die.svelte";
  import Figure from "../pieces/Figure.svelte";
  import MissionCard from "../pieces/MissionCard.svelte";
  import TileFace from "../pieces/TileFace.svelte";
  import Vp from "../pieces/Vp.svelte";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import { type Ghost, SIZES } from "./ghosts";

  const { ghost, ondone }: { ghost: Ghost; ondone: () => void } = $props();

  /** The faces that a rolling die shows before its own. */
  const TUMBLES = [1, 2, 3, 4];

  const table = getTable();
  const { piece, frames, timing } = $derived(ghost);
  const [width, height] = $derived(
    "width" in piece ? [piece.width, piece.height] : (SIZES[piece.kind as "die"] ?? [34, 34]),
  );

  function fly(element: HTMLElement) {
    element.animate(frames, { ...timing, fill: "both" }).onfinish = ondone;
  }

  /**
   * Shows the nth face of a rolling die for a moment. The faces lie in a pile, and go from the top.
   */
  const tumble = (n: number) => (element: HTMLElement) => {
    element.animate({ opacity: [1, 1] }, timing.delay + (timing.duration * (5 - n)) / 8);
  };
</script>

<div
  class={["ghost", `is-${piece.kind}`, { round: "round" in piece && piece.round }]}
  data-ghost={piece.kind}
  style:width="{width}px"
  style:height="{height}px"
  style:margin="{-height / 2}px {-width / 2}px"
  style:--size="{height}px"
  {@attach fly}
>
  {#if piece.kind === "die"}
    <Die {...piece.die} />
    {#each piece.rolling ? TUMBLES : [] as n (n)}
      <span class="tumble" {@attach tumble(n)}>
        <Die colour={piece.die.colour} value={(piece.die.value + n) % TUMBLES.length} />
      </span>
    {/each}
  {:else if piece.kind === "tile"}
    <TileFace tile={piece.tile} boostUp={piece.boostUp} />
  {:else if piece.kind === "mission"}
    <MissionCard card={piece.card} />
  {:else if piece.kind === "back"}
    <CardBack colour={piece.colour} />
  {:else if piece.kind === "ship" || piece.kind === "robot"}
    <Figure shape={piece.kind} faction={table.faction(piece.seat)} />
  {:else if piece.kind === "vp"}
    {#if piece.n > 0}<Vp n={piece.n} />{:else}<b class="loss num">−{-piece.n}</b>{/if}
  {:else if piece.kind === "resource" || piece.kind === "debris" || piece.kind === "ravager"}
    <Icon id={piece.kind} />
  {:else}
    <!-- A ring is drawn by its class alone. -->
    {void (piece.kind satisfies "glow" | "alarm")}
  {/if}
</div>

<style>
  .ghost {
    --d: var(--size);
    --t: var(--size);
    --s: var(--size);
    --u: 13px;
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    will-change: transform, opacity;
  }
  /* A gradient, since a filter would cost more than all the rest of a sprite. */
  .ghost:not(.is-glow, .is-alarm)::before {
    content: "";
    position: absolute;
    inset: -18% -30% -42%;
    z-index: -1;
    background: radial-gradient(closest-side, #000b 45%, #0000);
  }
  .is-mission {
    place-items: stretch;
  }
  .is-vp,
  .is-ravager {
    --s: 44px;
    place-content: center;
    grid-template: none;
  }
  .is-ravager {
    --s: 52px;
  }
  .tumble {
    position: absolute;
    opacity: 0;
  }
  .loss {
    --num: 22px;
    padding: 5px 8px 2px;
    border-radius: 14px;
    background: var(--undo);
  }
  .is-glow,
  .is-alarm {
    --light: var(--gold);
    border-radius: 9px;
    background: color-mix(in srgb, var(--light) 22%, transparent);
    box-shadow:
      0 0 0 3px var(--light),
      0 0 18px 4px var(--light);
  }
  .is-alarm {
    --light: var(--ravager);
  }
  .round {
    border-radius: 50%;
  }
</style>
