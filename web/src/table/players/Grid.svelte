<!-- The technology grid, with a card slot left of each row and below each column. -->
<script lang="ts">
  import type { CardColour, Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import { marksOf } from "../../play/marks";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import Cell from "./Cell.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  const { picker } = getTable();
  const carded = $derived(live && picker.picks[0]?.piece.startsWith("card:"));

  function titleOf(slot: number, colour?: CardColour) {
    const place = slot < 3 ? { line: "row", n: slot + 1 } : { line: "column", n: slot - 2 };
    if (!colour) return t("grid-slot", place);
    const card = colour === "ravager" ? msg("a-ravager-card") : msg("a-mission", { colour });
    return t("grid-slot-holding", { ...place, card });
  }
</script>

<div class="grid" data-keep-clear data-spot={live ? `grid:${player.seat}` : null}>
  {#each player.slots as slot, n (n)}
    {const offer = $derived(live ? picker.completedBy(`slot:${n}`) : null)}
    {const title = $derived(titleOf(n, slot?.colour))}
    <div
      class={["slot", { column: n >= 3 }]}
      style:grid-area={n < 3 ? `${n + 1} / 1` : `4 / ${n - 1}`}
    >
      {#if slot}
        <span class="card {slot.colour}"><Icon id={slot.colour} /></span>
      {/if}
      {#if offer && carded}
        {const fired = $derived(marksOf(offer).filter(({ kind }) => kind === "fire").length)}
        <span class={["fires row", { some: fired }]} data-testid="fires">
          <Icon id="tile" /><span class="num">{fired}</span>
        </span>
      {:else if offer || !slot}
        <!-- A tile may slide in past a card, so the arrow returns while that is the choice. -->
        <span class={["way", { over: slot }]}><Icon id="chevron" size={13} /></span>
      {/if}
      <Piece
        name={live ? `slot:${n}` : null}
        spot={live ? `slot:${player.seat}:${n}` : null}
        label={title}
        about={offer
          ? null
          : { kind: "text", title, note: slot ? t("grid-slot-full-note") : t("grid-slot-note") }}
        cover
      />
    </div>
  {/each}
  {#each { length: player.grid.length }, n (n)}<Cell {player} {n} {live} />{/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template: repeat(3, var(--t)) calc(var(--slot) + var(--drop, 0px)) / var(--slot) repeat(
        3,
        var(--t)
      );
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
  /* Room for the tag on the lower edge of an advanced tile. */
  .column {
    margin-top: var(--drop, 0);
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
  .fires {
    --s: 14px;
    position: relative;
    gap: 2px;
    color: var(--muted);
  }
  .some {
    color: var(--gold);
  }
</style>
