<!-- The technology grid, with a card slot left of each row and below each column. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import TileFace from "../../pieces/TileFace.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();
  const { picker } = getTable();
</script>

<div class="grid" data-keep-clear data-spot={live ? `grid:${player.seat}` : null}>
  {#each player.slots as slot, n (n)}
    <div
      class={["slot", { column: n >= 3 }]}
      style:grid-area={n < 3 ? `${n + 1} / 1` : `4 / ${n - 1}`}
    >
      {#if slot}
        <span class="card {slot.colour}"><Icon id={slot.colour} /></span>
      {/if}
      <!-- A tile may slide in past a card, so the arrow returns while that is the choice. -->
      {#if !slot || (live && picker.lit.includes(`slot:${n}`))}
        <span class={["way", { over: slot }]}><Icon id="chevron" size={13} /></span>
      {/if}
      <Piece
        name={live ? `slot:${n}` : null}
        spot={live ? `slot:${player.seat}:${n}` : null}
        label="{n < 3 ? `Row ${n + 1}` : `Column ${n - 2}`} slot{slot
          ? `, holding a card: ${slot.colour}`
          : ''}"
        cover
      />
    </div>
  {/each}
  {#each player.grid as cell, n (n)}
    {const [row, column] = $derived([Math.floor(n / 3) + 1, (n % 3) + 1])}
    <div style:grid-area="{row} / {column + 1}">
      <Piece
        name={live ? `cell:${n}` : null}
        spot={live ? `cell:${player.seat}:${n}` : null}
        label="Row {row}, column {column}: {(cell?.boost_up
          ? cell.tile.boost?.text
          : cell?.tile.text) ?? 'empty'}"
        about={cell && {
          kind: "tile",
          tile: cell.tile,
          boostUp: cell.boost_up,
          note: cell.debris ? "It holds debris until the next Sequence B." : undefined,
        }}
      >
        <TileFace tile={cell?.tile ?? null} boostUp={cell?.boost_up} debris={cell?.debris} />
      </Piece>
    </div>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template: repeat(3, var(--t)) var(--slot) / var(--slot) repeat(3, var(--t));
    justify-content: center;
    gap: 6px;
  }
  .slot {
    --radius: 6px;
    position: relative;
    display: grid;
    place-items: center;
    border-radius: 6px;
    color: #9aa6e6;
    background: #05061860;
    box-shadow: inset 0 0 0 1px #4f5ba8;
  }
  .over {
    position: relative;
    padding: 5px;
    border-radius: 50%;
    color: var(--lit);
    background: var(--ink);
  }
  .column .way {
    rotate: -90deg;
  }
  .card {
    --s: 17px;
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    border-radius: inherit;
    color: var(--ink);
    background: repeating-linear-gradient(135deg, #fff2 0 3px, #0000 3px 8px), var(--c);
    box-shadow:
      inset 0 0 0 2px var(--hi),
      0 2px 4px #000a;
  }
  .ravager {
    --s: 23px;
    background-color: var(--deep);
  }
</style>
