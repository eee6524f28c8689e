<!-- The three stacks, the display that they feed, and the row of advanced tiles. -->
<script lang="ts">
  import type { Lot, Tile } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
  import Label from "../../pieces/Label.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  const table = getTable();
  const { sectors, technology, advanced: boostUp } = $derived(table.view);

  function labelOf(tile: Tile | null, place: string) {
    if (!tile) return t("technology-empty-label", { place });
    if (!tile.colour) return t("technology-advanced-label", { place, text: tile.text });
    return t("technology-tile-label", { place, colour: tile.colour, text: tile.text });
  }
</script>

{#snippet face(tile: Tile | null, name: string | null, place: string, note: string, spot = name)}
  <Piece
    {name}
    {spot}
    label={labelOf(tile, place)}
    about={tile
      ? { kind: "tile", tile, boostUp, note }
      : { kind: "text", title: t("technology-empty"), note }}
  >
    <TileFace {tile} {boostUp} />
  </Piece>
{/snippet}

{#snippet shelf(lots: Lot[], row: "display" | "advanced")}
  <div class="shelf">
    {#each lots as { tile, price }, n (n)}
      <div class="lot">
        {@render face(
          tile,
          `${row}:${n}`,
          t("technology-for-price", { n: price }),
          row === "display"
            ? t("technology-display-note", { n: price })
            : t("technology-advanced-note", { n: price }),
        )}
        <span class="price">
          <Label><Rich message={msg("technology-price", { n: price })} /></Label>
        </span>
      </div>
    {/each}
  </div>
{/snippet}

<section
  aria-label={t("technology-label")}
  data-spot="technology"
  class={["glass", { phone: table.phone, long: technology.display.length > 6 }]}
>
  <div class="stacks">
    <h2 class="caption"><Label text={t("technology-next")} /></h2>
    <div class="shelf">
      {#each sectors as { colour, top_tile, tile_stack } (colour)}
        <div class="lot">
          {@render face(
            top_tile,
            null,
            t("technology-stack-top", { colour }),
            t("technology-stack-note", { n: tile_stack, colour }),
            `tile-stack:${colour}`,
          )}
          <span class="tag"><Label text={t("technology-left", { n: tile_stack })} /></span>
        </div>
      {/each}
    </div>
  </div>
  {#if !table.phone}<span class="flow"><Icon id="chevron" size={18} /></span>{/if}
  <div>
    <h2 class="caption"><Label text={t("technology-display")} /></h2>
    {@render shelf(technology.display, "display")}
    {#if boostUp && table.phone}
      <!-- With no hover, each would take a long press. The tiles' labels tell these sides. -->
      <div class="undersides" aria-hidden="true">
        <p class="caption"><Label text={t("technology-other-sides")} /></p>
        <div class="shelf">
          {#each technology.display as { tile }, n (n)}
            <div class="lot">
              {#if tile}<TileFace {tile} />{/if}
            </div>
          {/each}
        </div>
      </div>
    {/if}
  </div>
  <div>
    <h2 class="caption" data-spot="advanced-stack">
      <Label text={t("technology-advanced", { n: technology.advanced_stack })} />
    </h2>
    {@render shelf(technology.advanced, "advanced")}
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
  /* The tiles set the width of a row, and its words shrink to that. */
  .caption {
    contain: inline-size;
    margin-bottom: 3px;
  }
  .shelf {
    display: flex;
    gap: 7px;
  }
  .undersides {
    margin-top: 6px;
  }
  .lot {
    display: grid;
    grid-template-columns: var(--t);
    justify-items: center;
    gap: 3px;
  }
  .price,
  .tag {
    max-width: calc(var(--t) + 2px);
  }
  .price {
    padding: 1px 6px 2px;
    border-radius: 8px;
    line-height: 1;
    color: #ffc27d;
    background: #3a1a0c;
    box-shadow: inset 0 0 0 1px #ff943388;
  }
  .price :global(b) {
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
  .long .shelf {
    gap: 4px;
  }
  .long .price {
    padding-inline: 4px;
  }
  .phone .stacks {
    order: 1;
  }
</style>
