<script lang="ts">
  import type { Player } from "../../api/types";
  import Count from "../../pieces/Count.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import { ejectedTilesOf, goodsOf } from "../../play/counters";
  import { plural } from "../../play/text";
  import Piece from "../Piece.svelte";
  import Legend from "./Legend.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  /** How offers name the bins. */
  const PICKS = [null, "storage", "new-ship", "break-room", "ejected-tiles"];

  const bins = $derived([...goodsOf(player), ejectedTilesOf(player)]);
</script>

<Legend title="Storage">
  <span data-spot={live ? `robot-supply:${player.seat}` : null}>
    {plural(player.robot_supply, "robot")} in supply
  </span>
</Legend>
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
        <small>{title}</small>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .bins {
    display: grid;
    grid-template-columns: 58fr repeat(2, minmax(40px, 50fr)) 62fr 68fr;
    gap: 3px;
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
    font-size: 12px;
    color: var(--muted);
    white-space: nowrap;
  }
  @container (width < 270px) {
    .bin {
      --s: 19px;
      --num: 16px;
      --gap: 1px;
      grid-template-rows: 19px 22px;
      align-items: center;
    }
    small {
      font-size: 11px;
      line-height: 1;
      text-align: center;
      white-space: normal;
    }
  }
</style>
