<!-- For each colour: the place for an ejected advanced tile, the ejected Missions, and the cap. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import Label from "../../pieces/Label.svelte";
  import MissionMark from "../../pieces/MissionMark.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import Vp from "../../pieces/Vp.svelte";
  import { sentences } from "../../play/text";
  import { tellWorth, worthOf } from "../../play/tileWorth";
  import Icon from "../../ui/Icon.svelte";
  import Explained from "../Explained.svelte";
  import Piece from "../Piece.svelte";
  import Legend from "./Legend.svelte";
  import Worth from "./Worth.svelte";

  const { player, live }: { player: Player; live: boolean } = $props();

  const spare = $derived(
    player.advanced_scores.filter(
      ({ tile, place }) => !place && !player.grid.some((cell) => cell?.tile.id === tile.id),
    ),
  );
</script>

<Legend title={spare.length ? t("places-title-short") : t("places-title")}>
  {#if spare.length}
    {const title = $derived(t("places-spare", { n: spare.length }))}
    {const note = $derived(sentences(t("places-spare-note"), ...spare.map(tellWorth)))}
    <Explained
      label={title}
      about={{ kind: "tiles", title, tiles: spare.map(({ tile }) => tile), note }}
    >
      {t("places-spare-vp", { n: spare.length, vp: spare.reduce((sum, { vp }) => sum + vp, 0) })}
    </Explained>
  {/if}
</Legend>
<div class="places" data-spot={live ? `places:${player.seat}` : null}>
  {#each player.places as { colour, tile, missions, cap } (colour)}
    {const title = $derived(t("place-title", { colour }))}
    {const worth = $derived(worthOf(player, tile))}
    {const note = $derived(
      sentences(
        worth ? tellWorth(worth) : t("place-vacant-note", { cap }),
        t("place-cap-note", { colour }),
        missions.length > 0 &&
          t("place-missions-note", { missions: missions.map(({ name }) => name) }),
      ),
    )}
    <Piece
      name={live ? `place:${colour}` : null}
      spot={live ? `place:${player.seat}:${colour}` : null}
      label={sentences(
        t("place-label", { colour, n: missions.length, cap }),
        tile && text(tile.text),
      )}
      about={tile ? { kind: "tile", tile, note } : { kind: "text", title, note }}
    >
      <span class="place {colour}">
        {#if tile}<span class="held">
            <TileFace {tile} />{#if worth}<Worth {worth} />{/if}
          </span>{:else}<span class="vacant">
            <Icon id="advanced-place" />
          </span>{/if}
        <span class="filed row">
          {#each { length: missions.length > 3 ? 1 : missions.length }, n (n)}
            <MissionMark where="ejected" {colour} />
          {:else}
            <Label text={t("place-no-missions")} />
          {/each}
          {#if missions.length > 3}<span class="num">{missions.length}</span>{/if}
        </span>
        <b class="cap row">
          <Icon id={colour} size={11} /><Label text={t("place-cap")} /><Vp n={cap} />
        </b>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .places {
    --t: 54px;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }
  .place {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    align-content: space-between;
    height: 116px;
    padding-top: 5px;
    overflow: hidden;
    border-radius: 8px;
    background: linear-gradient(#05061899, var(--deep));
  }
  .held {
    position: relative;
  }
  .vacant {
    --s: var(--t);
    color: var(--c);
  }
  .filed {
    gap: 2px;
    max-width: calc(100% - 6px);
    height: 22px;
    margin-top: 8px;
    color: var(--soft);
  }
  .cap {
    --s: 21px;
    justify-self: stretch;
    justify-content: center;
    height: 26px;
    padding: 0 3px;
    color: var(--ink);
    background: var(--c);
  }
</style>
