<!--
  Splits a piece that offers two moves, so that a mouse plays either in one click. The gap between
  the halves, a finger and the keys still open its chooser.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Offer } from "../api/types";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";

  interface Props {
    piece: string;
    /** Whether the halves lie side by side, with the second, which is seldom wanted, narrow. */
    across?: boolean;
    /** Draws a half, where the piece's own face does not show its move. */
    half?: Snippet<[Offer]>;
  }
  const { piece, across = false, half }: Props = $props();

  const table = getTable();
  const { picker } = table;
  // Advice tells which option it means in the chooser.
  const offers = $derived(picker.skips && !table.pointed.length ? picker.optionsOn(piece) : []);

  const playing = (offer: Offer) =>
    single((event) => {
      if (event instanceof PointerEvent && event.pointerType === "touch") return;
      event.stopPropagation();
      if (!table.busy) picker.play(offer);
    });
</script>

{#if offers.length === 2}
  <span class={["halves", { across }]}>
    {#each offers as offer (offer.move)}
      <span role="presentation" data-half={offer.move} onclick={playing(offer)}>
        {@render half?.(offer)}
      </span>
    {/each}
  </span>
{/if}

<style>
  .halves {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: none;
    gap: 4px;
    border-radius: inherit;
  }
  @media (hover: hover) and (pointer: fine) {
    .halves {
      display: grid;
    }
  }
  .across {
    grid-template-columns: 1fr 38px;
  }
  [data-half] {
    position: relative;
    border-radius: inherit;
    box-shadow: inset 0 0 0 1px #ffffff60;
  }
  [data-half]:hover {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .halves:has(> :hover) > :not(:hover) {
    background: #070923b0;
  }
</style>
