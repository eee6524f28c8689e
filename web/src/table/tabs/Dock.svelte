<!-- Pinned above the tabs: the near player's score, dice and goods, and a glance at the others. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import { getTable } from "../../play/table.svelte";
  import { goodsOf, handOf } from "../../play/counters";
  import Dice from "../players/Dice.svelte";
  import Glance from "./Glance.svelte";
  import Standing from "../players/Standing.svelte";
  import CounterLines from "../players/CounterLines.svelte";

  /** A shorter phone cannot spare a line for the others. On its side, it has the width for two. */
  const TALL = 700;
  const DIE = 46;

  const table = getTable();
  const player = $derived(table.near);
  const { seat } = $derived(player);
  const faction = $derived(table.faction(seat));
  const { layout, width, height, side } = $derived(table.stage);
  const slim = $derived(width < 384);
  const glancing = $derived(
    layout === "upright" ? height >= TALL : layout === "tablet" || table.others.length < 3,
  );
  /** What is left for the dice on a line with all the rest. */
  const room = $derived(width - side - (slim ? 220 : 246) - (glancing ? 260 : 0));
  const dice = $derived(player.dice.length + Number(!!player.locker));
  const stacked = $derived(layout === "sideways" || dice * DIE > room);
</script>

<section
  class={["painted-ground", faction, { glancing, stacked }]}
  aria-label={t("board-dock-label", table.who(seat))}
  data-spot="player:{seat}"
>
  <div class="who row">
    {#if !slim}<Avatar {faction} kind={table.occupant(player.seat)} size={22} />{/if}<Standing
      {player}
      size={19}
      ahead
    />
  </div>
  <div class="dice"><Dice {player} compact /></div>
  <div class="goods">
    <CounterLines
      title={t("board-goods-and-cards", table.who(seat))}
      lines={[{ counters: goodsOf(player), spot: `goods:${seat}` }, { counters: handOf(player) }]}
    />
  </div>
  {#if glancing}
    <div class="others row">
      {#each table.others as other (other.seat)}<Glance player={other} />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --d: 40px;
    grid-area: dock;
    display: grid;
    grid-template: "who dice goods" / auto 1fr auto;
    align-items: center;
    gap: 3px 6px;
    padding: 4px 0 4px 8px;
    background: linear-gradient(100deg, color-mix(in srgb, var(--p) 34%, #101a58), #0f174a 60%);
    box-shadow: 0 -1px 0 var(--p);
  }
  .glancing {
    grid-template: "others who dice goods" / 260px auto 1fr auto;
  }
  /* Many dice get a line of their own, so that they stay large enough to touch. */
  .stacked {
    grid-template: "who . goods" "dice dice dice" / auto 1fr auto;
  }
  .glancing.stacked {
    grid-template: "others others goods" "who dice dice" / auto minmax(0, 1fr) auto;
  }
  .who {
    grid-area: who;
  }
  .dice {
    grid-area: dice;
    justify-self: center;
  }
  .goods {
    grid-area: goods;
  }
  .others {
    grid-area: others;
    align-self: stretch;
    margin: -5px 0 -4px -8px;
    padding: 4px 6px 3px;
    /* A notch in the dock, so that the goods beside it are not taken for theirs. */
    background: var(--void);
    box-shadow: 1px 1px 0 var(--p);
  }
  .stacked .others {
    margin-bottom: 0;
    border-bottom-right-radius: 11px;
  }
</style>
