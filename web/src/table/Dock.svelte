<!-- The near player's score, dice and goods, pinned above a phone's tabs. -->
<script lang="ts">
  import Avatar from "../pieces/Avatar.svelte";
  import { getTable } from "../play/table.svelte";
  import Dice from "./players/Dice.svelte";
  import Goods from "./players/Goods.svelte";
  import HandCounts from "./players/HandCounts.svelte";
  import Score from "./players/Score.svelte";

  const table = getTable();
  const player = $derived(table.near);
  const faction = $derived(table.faction(player.seat));
  const crowded = $derived(player.dice.length > 3);
</script>

<section
  class={[faction, { crowded }]}
  aria-label="{table.whose(player.seat)} dice and goods"
  data-spot="player:{player.seat}"
>
  <div class="who row">
    <Avatar {faction} size={crowded ? 20 : 26} /><Score
      vp={player.vp}
      size={19}
      spot="vp:{player.seat}"
    />
  </div>
  <div class="dice"><Dice {player} room={6} align="center" /></div>
  <div class="goods" data-spot="goods:{player.seat}"><Goods {player} /><HandCounts {player} /></div>
</section>

<style>
  section {
    --d: 40px;
    display: flex;
    grid-area: dock;
    align-items: center;
    gap: 0 6px;
    padding: 0 8px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--p) 34%, #101a58), #0f174a 60%);
    box-shadow: 0 -1px 0 var(--p);
  }
  .dice {
    flex: 1;
    height: 56px;
  }
  .goods {
    --s: 18px;
    --num: 14px;
    display: grid;
    grid-template-columns: repeat(4, auto);
    justify-items: end;
    gap: 4px 3px;
  }
  /* Many dice get a line of their own, so that they stay large enough to touch. */
  .crowded {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-top: 4px;
  }
  .crowded .dice {
    order: 1;
    flex-basis: 100%;
  }
  .crowded .goods {
    grid-template-columns: repeat(8, auto);
    gap: 6px;
  }
</style>
