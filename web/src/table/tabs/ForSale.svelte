<!-- The others' dice that can be picked now, pinned in sight so that buying one takes one tap. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import { aboutDie, dieMsg } from "../../play/dice";
  import { getTable } from "../../play/table.svelte";
  import { signed } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";
  import Glance from "./Glance.svelte";
  import type { Sale } from "./stalls";

  const { stalls, headed, priced }: Sale = $props();

  const table = getTable();
  /** A boost picks among the same dice, for nothing. */
  const buying = $derived(table.offers.some(({ move }) => move.startsWith("die ")));
</script>

<div
  class="market"
  role="group"
  aria-label={buying ? t("dock-for-sale") : t("dock-others-dice")}
  data-testid="for-sale"
>
  {#if priced && buying}
    <b class="price row" aria-hidden="true">{signed(-1)}<Icon id="resource" size={16} /></b>
  {/if}
  {#each stalls as { player, piles } (player.seat)}
    {const faction = $derived(table.faction(player.seat))}
    <div class={["stall", faction, { headed }]}>
      {#if headed}<Glance {player} brief />{/if}
      {#each piles as { die, name, n } (name)}
        {const title = $derived(t("board-die", { ...table.who(player.seat), die: dieMsg(die) }))}
        <Piece {name} spot={null} label={title} about={aboutDie(die, title)}>
          <span class="sale">
            <Die {...die} />
            {#if !headed}<span class="seller"><Icon id={faction} size={12} /></span>{/if}
            {#if n > 1}<b class="times">×{n}</b>{/if}
          </span>
        </Piece>
      {/each}
    </div>
  {/each}
</div>

<style>
  .market {
    --d: 30px;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: center;
    gap: 5px 3px;
  }
  .stall {
    display: contents;
  }
  .headed {
    display: flex;
    gap: 3px;
  }
  /* Side by side, whole outlines would run into each other. */
  .market :global(.piece.lit:not(.pointed))::after {
    inset: 2px;
    box-shadow: 0 0 0 2px var(--lit);
  }
  .price {
    gap: 1px;
    width: 36px;
    color: var(--soft);
  }
  .sale {
    display: grid;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 8px;
    background: color-mix(in srgb, var(--p) 40%, var(--ink));
  }
  .seller,
  .times {
    position: absolute;
    bottom: 0;
    display: grid;
    padding: 2px;
    background: var(--ink);
  }
  .seller {
    left: 0;
    border-radius: 0 7px;
    color: var(--p);
  }
  .times {
    right: 0;
    border-radius: 7px 0;
    font-size: 12px;
    line-height: 1;
  }
</style>
