<!-- The near player's score, dice and goods, pinned above the tabs. -->
<script lang="ts">
  import Avatar from "../pieces/Avatar.svelte";
  import { getTable } from "../play/table.svelte";
  import { goodsOf, handOf } from "../play/tallies";
  import Dice from "./players/Dice.svelte";
  import Standing from "./players/Standing.svelte";
  import Tallies from "./players/Tallies.svelte";

  const table = getTable();
  const player = $derived(table.near);
  const { seat } = $derived(player);
  const faction = $derived(table.faction(seat));
  const whose = $derived(table.whose(seat));
  const slim = $derived(table.stage.width < 384);
  /** How many dice fit between the score and the goods. */
  const room = $derived.by(() => {
    const { layout, width, side } = table.stage;
    return layout === "sideways" ? -1 : Math.floor((width - side - (slim ? 220 : 246)) / 46);
  });
</script>

<section
  class={[faction, { crowded: player.dice.length + Number(!!player.locker) > room }]}
  aria-label="{whose} dice and goods"
  data-spot="player:{seat}"
>
  <div class="who row">
    {#if !slim}<Avatar {faction} size={22} />{/if}<Standing {player} size={19} ahead />
  </div>
  <div class="dice"><Dice {player} compact /></div>
  <div class="goods">
    <Tallies title="{whose} goods" tallies={goodsOf(player)} spot="goods:{seat}" />
    <Tallies title="{whose} hand" tallies={handOf(player)} />
  </div>
</section>

<style>
  section {
    --d: 40px;
    grid-area: dock;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px 6px;
    padding: 4px 0 4px 8px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--p) 34%, #101a58), #0f174a 60%);
    box-shadow: 0 -1px 0 var(--p);
  }
  .goods {
    display: grid;
    gap: 2px;
  }
  /* Many dice get a line of their own, so that they stay large enough to touch. */
  .crowded {
    flex-wrap: wrap;
  }
  .crowded .dice {
    display: flex;
    order: 1;
    flex-basis: 100%;
    justify-content: center;
  }
</style>
