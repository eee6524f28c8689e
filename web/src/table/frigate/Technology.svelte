<!-- The three stacks, the display that they feed, and the row of advanced tiles. -->
<script lang="ts">
  import type { Lot, Tile } from "../../api/types";
  import TileFace from "../../pieces/TileFace.svelte";
  import { getTable } from "../../play/table.svelte";
  import { plural } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const REFILLS = {
    display: "Only placed Missions refill the display.",
    advanced: "An advanced tile never fires. It pays VP at the end, up to its cap.",
  };

  const table = getTable();
  const { sectors, technology, advanced: boostUp } = $derived(table.view);
</script>

{#snippet face(tile: Tile | null, name: string | null, place: string, note: string, spot = name)}
  <Piece
    {name}
    {spot}
    label="{place}: {tile ? `${tile.colour ?? 'advanced'} tile. ${tile.text}` : 'empty'}"
    about={tile ? { kind: "tile", tile, boostUp, note } : { kind: "text", title: "Empty", note }}
  >
    <TileFace {tile} {boostUp} />
  </Piece>
{/snippet}

{#snippet gameList(lots: Lot[], row: keyof typeof REFILLS)}
  <div class="gameList">
    {#each lots as { tile, price }, n (n)}
      <div class="lot">
        {@render face(
          tile,
          `${row}:${n}`,
          `For ${plural(price, "pip")}`,
          `Discover technology buys a tile from here for ${plural(price, "pip")}. ${REFILLS[row]}`,
        )}
        <span class="price"><b>{price}</b> {price === 1 ? "pip" : "pips"}</span>
      </div>
    {/each}
  </div>
{/snippet}

<section
  aria-label="Technology"
  data-spot="technology"
  class={["glass", { phone: table.phone, long: technology.display.length > 6 }]}
>
  <div class="stacks">
    <h2 class="caption">Next tiles</h2>
    <div class="gameList">
      {#each sectors as { colour, top_tile, tile_stack } (colour)}
        <div class="lot">
          {@render face(
            top_tile,
            null,
            `Top of the ${colour} stack`,
            `The next of ${tile_stack} in the ${colour} stack. A placed Mission with this colour’s technology icon feeds it into the display.`,
            `tile-stack:${colour}`,
          )}
          <span class="tag">{tile_stack} left</span>
        </div>
      {/each}
    </div>
  </div>
  {#if !table.phone}<span class="flow"><Icon id="chevron" size={18} /></span>{/if}
  <div>
    <h2 class="caption">Technology display</h2>
    {@render gameList(technology.display, "display")}
  </div>
  <div>
    <h2 class="caption" data-spot="advanced-stack">
      Advanced · {technology.advanced_stack} more in the stack
    </h2>
    {@render gameList(technology.advanced, "advanced")}
  </div>
</section>

<style>
  section {
    --t: 52px;
    display: flex;
    flex: none;
    justify-content: space-between;
    padding: 6px 14px 3px;
  }
  .caption {
    margin-bottom: 3px;
  }
  .gameList {
    display: flex;
    gap: 7px;
  }
  .lot {
    display: grid;
    justify-items: center;
    gap: 3px;
  }
  .price {
    padding: 1px 6px 2px;
    border-radius: 8px;
    line-height: 1;
    color: #ffc27d;
    background: #3a1a0c;
    box-shadow: inset 0 0 0 1px #ff943388;
  }
  .price b {
    color: var(--text);
  }
  .flow {
    align-self: center;
    margin: 0 -12px;
    color: var(--muted);
  }
  .phone {
    --t: clamp(40px, (100cqw - 54px) / 6, 52px);
    flex-wrap: wrap;
    gap: 8px;
    padding: 8px;
  }
  /* A pack may give the display up to eight spaces. */
  .long {
    --t: 46px;
    padding-block: 9px 6px;
  }
  .long.phone {
    --t: 40px;
  }
  .long .gameList {
    gap: 4px;
  }
  .long .price {
    padding-inline: 4px;
  }
  .phone .stacks {
    order: 1;
  }
</style>
