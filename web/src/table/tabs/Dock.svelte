<!-- Pinned above the tabs: the near player's score, dice and goods, and the others' dice. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import { getTable } from "../../play/table.svelte";
  import { goodsOf, handOf } from "../../play/counters";
  import Dice from "../players/Dice.svelte";
  import ForSale from "./ForSale.svelte";
  import Glance from "./Glance.svelte";
  import Standing from "../players/Standing.svelte";
  import CounterLines from "../players/CounterLines.svelte";
  import { type Sale, TALL } from "./stalls";

  const { sale }: { sale: Sale | null } = $props();

  const DIE = 46;
  const AVATAR = 26;

  const table = getTable();
  const player = $derived(table.near);
  const { seat } = $derived(player);
  const faction = $derived(table.faction(seat));
  const { layout, width, height, side } = $derived(table.stage);
  const slim = $derived(width < 384);
  /** The width of the dice. A locker's frame is as wide as the gap that the last one lacks. */
  const dice = $derived(DIE * (player.dice.length + Number(!!player.locker)));
  /** What is left for the dice on a line with the score and the goods. */
  const room = $derived(width - side - (slim ? 222 : 238));
  /** The dice for sale take the place of the glances. */
  const glancing = $derived(
    !sale &&
      (layout === "upright" ? height >= TALL : layout === "tablet" || table.others.length < 3),
  );
  /** Whether the others have a whole line. One's own dice then stay put as a sale comes and goes. */
  const topped = $derived(!!sale || (glancing && layout === "upright" && dice <= room));
  const notched = $derived(glancing && !topped);
  const spare = $derived(room - dice - (notched ? 260 : 0));
  const stacked = $derived(layout === "sideways" || spare < 0);
  const emblem = $derived(!slim && (stacked || spare >= AVATAR));
</script>

<section
  class={["painted-ground", faction, { notched, topped, stacked, slim }]}
  aria-label={t("board-dock-label", table.who(seat))}
  data-spot="player:{seat}"
  bind:offsetHeight={table.dockHeight}
>
  <div class="who row">
    {#if emblem}<Avatar {faction} kind={table.occupant(player.seat)} size={22} />{/if}<Standing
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
  {#if sale}
    <div class="others row"><ForSale {...sale} /></div>
  {:else if glancing}
    <div class="others row">
      {#each table.others as other (other.seat)}<Glance
          player={other}
          wide={table.others.length <= (topped ? 2 : 1)}
        />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --d: 40px;
    --inset: 8px;
    grid-area: dock;
    display: grid;
    grid-template: "who dice goods" / auto 1fr auto;
    align-items: center;
    gap: 3px 6px;
    padding: 4px 0 4px var(--inset);
    background: linear-gradient(100deg, color-mix(in srgb, var(--p) 34%, #101a58), #0f174a 60%);
    box-shadow: 0 -1px 0 var(--p);
  }
  /* Three dice then fit on the line, whatever the score. */
  .slim {
    --inset: 5px;
    column-gap: 4px;
  }
  .slim .who :global(small) {
    max-width: 56px;
  }
  .notched {
    grid-template: "others who dice goods" / 260px auto 1fr auto;
  }
  /* Many dice get a line of their own, so that they stay large enough to touch. */
  .stacked {
    grid-template: "who . goods" "dice dice dice" / auto 1fr auto;
  }
  .notched.stacked {
    grid-template: "others others goods" "who dice dice" / auto minmax(0, 1fr) auto;
  }
  .topped {
    grid-template: "others others others" "who dice goods" / auto 1fr auto;
  }
  .topped.stacked {
    grid-template: "others others others" "who . goods" "dice dice dice" / auto 1fr auto;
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
    margin: -5px 0 -4px calc(-1 * var(--inset));
    padding: 4px 6px 3px;
    /* A notch in the dock, so that the goods beside it are not taken for theirs. */
    background: var(--void);
    box-shadow: 1px 1px 0 var(--p);
  }
  .stacked .others {
    margin-bottom: 0;
    border-bottom-right-radius: 11px;
  }
  .topped .others {
    margin-bottom: 0;
    padding: 4px 3px;
    border-radius: 0;
  }
</style>
