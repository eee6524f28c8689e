<!-- One cell of the grid. While a push is in view, its tile stands where the push would leave it. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import type { Subject } from "../../play/inspector.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import { tellWorth, worthOf } from "../../play/tileWorth";
  import Halves from "../Halves.svelte";
  import Piece from "../Piece.svelte";
  import Worth from "./Worth.svelte";

  const { player, n, live }: { player: Player; n: number; live: boolean } = $props();

  const table = getTable();
  const name = $derived(live ? `cell:${n}` : null);
  const cell = $derived(player.grid[n]);
  const [row, column] = $derived([Math.floor(n / 3) + 1, (n % 3) + 1]);
  const face = $derived(cell?.boost_up ? cell.tile.boost : cell?.tile);
  const worth = $derived(worthOf(player, cell?.tile));

  /** Whether it may fire, with one option in each half of its face. */
  const isEitherOr = $derived(
    ["fire", "cube"].includes(table.view.decision?.kind ?? "") &&
      !cell?.boost_up &&
      cell?.tile.effect?.options.length === 2,
  );

  const about = $derived.by((): Subject => {
    if (!cell)
      return {
        kind: "text",
        title: t("grid-cell", { row, column }),
        note: t("grid-cell-empty-note"),
      };
    const debris = cell.debris ? t("grid-cell-debris-note") : undefined;
    const note = worth ? sentences(tellWorth(worth), t("grid-cell-advanced-note")) : debris;
    return { kind: "tile", tile: cell.tile, boostUp: cell.boost_up, note };
  });

  const kinds = $derived(table.marks.filter(({ piece }) => piece === name).map(({ kind }) => kind));
  const pushed = $derived(kinds.includes("move") || kinds.includes("eject"));
  /** The slots of the columns follow those of the rows. */
  const upward = $derived(Number(table.previewed?.picks[0]?.split(":")[1]) >= 3);
</script>

{#if kinds.includes("enter")}
  <div class="ghost" style:grid-area="{row} / {column + 1}" data-mark="enter">
    <TileFace tile={table.view.decision?.tile ?? null} boostUp={table.view.advanced} />
  </div>
{/if}
<div
  class={{ pushed, upward, leaving: kinds.includes("eject") }}
  style:grid-area="{row} / {column + 1}"
>
  <Piece
    {name}
    spot={live ? `cell:${player.seat}:${n}` : null}
    label={face
      ? t("grid-cell-label", { row, column, text: face.text })
      : t("grid-cell-empty-label", { row, column })}
    {about}
  >
    <TileFace tile={cell?.tile ?? null} boostUp={cell?.boost_up} debris={cell?.debris} />
    {#if worth}<Worth {worth} />{/if}
    {#if name && isEitherOr}<Halves piece={name} />{/if}
  </Piece>
</div>

<style>
  .ghost {
    z-index: 1;
    border-radius: 9px;
    outline: 2px dashed var(--gold);
    outline-offset: 1px;
    animation: appear 0.2s;
  }
  .pushed {
    --step: calc(100% + 6px);
    z-index: 2;
    translate: var(--step) 0;
    transition: translate 0.2s;
    pointer-events: none;
  }
  .pushed.upward {
    translate: 0 calc(-1 * var(--step));
  }
  .leaving {
    --step: 92%;
    z-index: 6;
    scale: 0.8;
  }
</style>
