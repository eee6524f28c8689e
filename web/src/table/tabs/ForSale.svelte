<!-- The others' dice that can be bought now, pinned in sight so that buying one takes one tap. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import { aboutDie, dieMsg, pilesOf } from "../../play/dice";
  import { getTable } from "../../play/table.svelte";
  import { signed } from "../../play/text";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  /** The width that a die takes, and the height below which a phone can spare only one row. */
  const DIE = 43;
  const TALL = 700;

  const table = getTable();
  const { layout, width, height, side } = $derived(table.stage);
  const dice = $derived(
    table.others.flatMap((player) =>
      pilesOf(player, 0)
        .filter(({ name }) => table.picker.begins(name))
        .map((pile) => ({ ...pile, seat: player.seat })),
    ),
  );
  const rows = $derived(layout === "sideways" ? 0 : height < TALL ? 1 : 2);
  const across = $derived(Math.floor((width - side - 12) / DIE));
</script>

{#if dice.length && dice.length <= rows * across && !table.tabs.isOpen("players")}
  <div class="painted-ground" role="group" aria-label={t("dock-for-sale")} data-testid="for-sale">
    {#if dice.length < across}
      <b class="price row" aria-hidden="true">{signed(-1)}<Icon id="resource" size={16} /></b>
    {/if}
    {#each dice as { die, name, seat } (name)}
      {const title = $derived(t("board-die", { ...table.who(seat), die: dieMsg(die) }))}
      <Piece {name} spot={null} label={title} about={aboutDie(die, title)}>
        <span class={["sale", table.faction(seat)]}>
          <Die {...die} /><span class="seller"><Icon id={table.faction(seat)} size={12} /></span>
        </span>
      </Piece>
    {/each}
  </div>
{/if}

<style>
  div {
    --d: 30px;
    grid-area: sale;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    padding: 4px 6px 6px;
    background: var(--void);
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
  .seller {
    position: absolute;
    left: 0;
    bottom: 0;
    display: grid;
    padding: 2px;
    border-radius: 0 7px;
    color: var(--p);
    background: var(--ink);
  }
</style>
