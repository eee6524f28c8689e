<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Count from "../../pieces/Count.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import Label from "../../pieces/Label.svelte";
  import { ejectedTilesOf, goodsOf } from "../../play/counters";
  import Fit from "../../ui/Fit.svelte";
  import Piece from "../Piece.svelte";
  import Legend from "./Legend.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  /** How offers name the bins. */
  const PICKS = [null, "storage", "new-ship", "break-room", "ejected-tiles"];

  const bins = $derived([...goodsOf(player), ejectedTilesOf(player)]);
</script>

<Legend title={t("board-storage")}>
  <span class="supply" data-spot={live ? `robot-supply:${player.seat}` : null}>
    <Label text={t("board-robot-supply", { n: player.robot_supply })} />
  </span>
</Legend>
<div class="bins" data-spot={live ? `storage:${player.seat}` : null}>
  {#each bins as { name: title, n, picture, note, spot }, index (index)}
    {const ejected = $derived(picture.icon === "ejected-tile")}
    <Piece
      name={live ? PICKS[index] : null}
      spot={live ? spot : null}
      label={t("counter-label", { name: title, n })}
      about={{ kind: "tiles", title, tiles: ejected ? player.ejected_tiles : [], note }}
    >
      <span class="bin">
        <Count {n} label={title}><Glyph word={picture} /></Count>
        <small><Fit><span>{title}</span></Fit></small>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .supply {
    min-width: 0;
  }
  .bins {
    display: grid;
    grid-template-columns:
      minmax(40px, 58fr) repeat(2, minmax(40px, 50fr)) minmax(40px, 62fr)
      minmax(40px, 68fr);
    gap: 3px;
    margin-bottom: 4px;
    container-type: inline-size;
  }
  .bin {
    --s: 23px;
    --num: 19px;
    display: grid;
    grid-template: auto 14px / 100%;
    align-content: center;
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
    width: calc(100% - 4px);
    height: 100%;
    font-size: 12px;
    color: var(--muted);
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
    }
    small span {
      width: min-content;
    }
  }
</style>
