<!-- A thumbnail of a player's grid and slots. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import Icon from "../../ui/Icon.svelte";

  const { player }: { player: Player } = $props();
</script>

<span class="mini" data-spot="grid:{player.seat}">
  {#each player.slots as slot, n (n)}
    <span
      class={["slot", slot?.colour, { full: slot }]}
      data-spot="slot:{player.seat}:{n}"
      style:grid-area={n < 3 ? `${n + 1} / 1` : `4 / ${n - 1}`}
    ></span>
  {/each}
  {#each player.grid as cell, n (n)}
    {const colour = $derived(cell?.tile.colour)}
    <span
      class={["cell", colour, { full: colour, boost: cell?.boost_up }]}
      data-spot="cell:{player.seat}:{n}"
      style:grid-area="{Math.floor(n / 3) + 1} / {(n % 3) + 2}"
    >
      {#if cell}<Icon
          id={cell.boost_up ? "boost" : (colour ?? "advanced")}
          size={colour ? 9 : 15}
        />{/if}
    </span>
  {/each}
</span>

<style>
  .mini {
    display: grid;
    grid-template: repeat(3, 15px) 6px / 6px repeat(3, 15px);
    gap: 2px;
  }
  .slot {
    border-radius: 2px;
    box-shadow: inset 0 0 0 1px #454f94;
  }
  .cell {
    display: grid;
    place-items: center;
    border-radius: 3px;
    color: var(--ink);
    background: #ffffff14;
  }
  .full {
    background: var(--c);
    box-shadow: none;
  }
  .boost {
    color: var(--gold);
    background: #5a1c90;
    box-shadow: inset 0 0 0 1.5px var(--c);
  }
</style>
