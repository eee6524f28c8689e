<script lang="ts">
  import type { Player } from "../../api/types";
  import Count from "../../pieces/Count.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import { ejectedTilesOf, goodsOf } from "../../play/tallies";
  import { plural } from "../../play/text";
  import Explained from "../Explained.svelte";
  import Piece from "../Piece.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  /** How offers name the bins. */
  const PICKS = [null, "storage", "new-ship", "break-room", "ejected-tiles"];
  const SUPPLY = "Robots not yet in play. A gain of robots brings them to the break room.";

  const bins = $derived([...goodsOf(player), ejectedTilesOf(player)]);
  const supply = $derived(`${plural(player.robot_supply, "robot")} in supply`);
</script>

<div class="head row">
  <h3 class="caption">Storage</h3>
  <Explained
    label={supply}
    about={{ kind: "text", title: supply, note: SUPPLY }}
    spot={live ? `robot-supply:${player.seat}` : null}
  >
    {supply}
  </Explained>
</div>
<div class="bins" data-spot={live ? `storage:${player.seat}` : null}>
  {#each bins as { name: title, n, picture, note, spot }, index (title)}
    {const ejected = $derived(picture.icon === "ejected-tile")}
    <Piece
      name={live ? PICKS[index] : null}
      spot={live ? spot : null}
      label="{title}: {n}"
      about={{ kind: "tiles", title, tiles: ejected ? player.ejected_tiles : [], note }}
    >
      <span class="bin">
        <Count {n} label={title}><Glyph word={picture} /></Count>
        <small>{ejected ? "Ejected" : title}</small>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .head {
    justify-content: space-between;
    font-size: 12px;
    line-height: 1;
    color: var(--muted);
  }
  .bins {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 4px;
    margin-bottom: 4px;
    container-type: inline-size;
  }
  .bin {
    --s: 23px;
    --num: 19px;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 3px;
    height: 54px;
    border-radius: 8px;
    background: #05061899;
    box-shadow:
      inset 0 2px 4px #0009,
      0 1px 0 #fff2;
  }
  small {
    font-size: 11px;
    color: var(--muted);
    white-space: nowrap;
  }
  @container (width < 270px) {
    .bin {
      --s: 19px;
      --num: 16px;
      --gap: 1px;
      letter-spacing: -0.03em;
    }
  }
</style>
