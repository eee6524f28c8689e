<!-- For each colour: the place for an ejected advanced tile, the ejected Missions, and the cap. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import MissionMark from "../../pieces/MissionMark.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import Vp from "../../pieces/Vp.svelte";
  import { capital, listed, plural } from "../../play/text";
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

<Legend title={spare.length ? "Places" : "Places and ejected Missions"}>
  {#if spare.length}
    {const title = $derived(plural(spare.length, "more advanced tile"))}
    {const note = $derived(
      `With no place free, they lie beside the board. ${spare.map(tellWorth).join(" ")}`,
    )}
    <Explained
      label={title}
      about={{ kind: "tiles", title, tiles: spare.map(({ tile }) => tile), note }}
    >
      {title}: {spare.reduce((sum, { vp }) => sum + vp, 0)} VP
    </Explained>
  {/if}
</Legend>
<div class="places" data-spot={live ? `places:${player.seat}` : null}>
  {#each player.places as { colour, tile, missions, cap } (colour)}
    {const title = $derived(`${capital(colour)} place`)}
    {const filed = $derived(
      missions.length ? `Ejected: ${listed(missions.map(({ name }) => name))}.` : "",
    )}
    {const worth = $derived(worthOf(player, tile))}
    {const note = $derived(
      `${worth ? tellWorth(worth) : `An advanced tile ejected to here pays up to ${cap} VP.`} Each ejected ${colour} Mission raises that cap. ${filed}`,
    )}
    <Piece
      name={live ? `place:${colour}` : null}
      spot={live ? `place:${player.seat}:${colour}` : null}
      label="{title}: {plural(missions.length, 'Mission')}, cap {cap}. {tile?.text ?? ''}"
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
            No Missions
          {/each}
          {#if missions.length > 3}<span class="num">{missions.length}</span>{/if}
        </span>
        <b class="cap row"><Icon id={colour} size={11} />Cap <Vp n={cap} /></b>
      </span>
    </Piece>
  {/each}
</div>

<style>
  .places {
    --t: 54px;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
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
    height: 22px;
    margin-top: 8px;
    color: var(--soft);
  }
  .cap {
    --s: 21px;
    justify-self: stretch;
    justify-content: center;
    height: 26px;
    color: var(--ink);
    background: var(--c);
  }
</style>
