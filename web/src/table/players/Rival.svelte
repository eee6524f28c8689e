<script lang="ts">
  import type { Player } from "../../api/types";
  import Count from "../../pieces/Count.svelte";
  import MissionMark from "../../pieces/MissionMark.svelte";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import Dice from "./Dice.svelte";
  import Goods from "./Goods.svelte";
  import HandCounts from "./HandCounts.svelte";
  import MiniGrid from "./MiniGrid.svelte";
  import Panel from "./Panel.svelte";

  const { player }: { player: Player } = $props();

  const table = getTable();
  const { seat } = $derived(player);
  const kind = $derived(table.state.seats[seat].kind);
  const remark = $derived(
    [kind !== "human" && "bot", seat === table.view.first_seat && "first player"]
      .filter(Boolean)
      .join(" · "),
  );
  const about = $derived({ kind: "player", player } as const);
  const onopen = () => (table.sheet = { kind: "board", seat });
  /** Many dice take the place of the hand's colours, which the whole board still shows. */
  const crowded = $derived(player.dice.length > (table.phone ? 3 : 4));
  const cards = $derived(
    player.hand_counts.missions.reduce((a, b) => a + b, player.hand_counts.ravagers),
  );
</script>

<Panel {player} {about} {remark} {onopen}>
  <div class={["lines", { phone: table.phone }]}>
    <div class="line">
      <div class="dice"><Dice {player} room={5} /></div>
      <div class="cards row" data-spot="hand:{seat}">
        {#if crowded}
          <Count n={cards} label="Cards in hand"><Icon id="mission" /></Count>
        {:else}
          <span class="label">Hand</span><HandCounts {player} />
        {/if}
      </div>
    </div>
    <div class="line">
      <div class="goods row"><Goods {player} /></div>
      <div class="cards row">
        <span class="label">Ejected</span>
        {#each player.places as { colour, missions } (colour)}
          <Count n={missions.length} label="Ejected {colour} Missions" spot="place:{seat}:{colour}">
            <span class="slim"><MissionMark where="ejected" {colour} /></span>
          </Count>
        {/each}
        <Count n={player.ejected_tiles.length} label="Ejected tiles" spot="ejected-tiles:{seat}">
          <Icon id="ejected-tile" size={15} />
        </Count>
      </div>
    </div>
  </div>
  <Piece label="Open {table.name(seat)}’s grid" {about} {onopen}><MiniGrid {player} /></Piece>
</Panel>

<style>
  .lines {
    --s: 19px;
    --d: 28px;
    flex: 1;
    display: grid;
    gap: 4px;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 6px;
  }
  .dice {
    flex: 1;
    height: calc(var(--d) + 8px);
  }
  .goods {
    gap: 6px;
  }
  .cards {
    --num: 14px;
    gap: 5px;
  }
  .label {
    font-size: 12px;
    color: var(--muted);
  }
  .slim {
    margin: 0 -2.4px;
  }
  .phone {
    --d: 40px;
    order: 1;
    flex-basis: 100%;
  }
</style>
