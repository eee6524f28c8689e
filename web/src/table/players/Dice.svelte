<!-- A compartment: rolled dice of size --d, then the locker. Past `room`, equal dice share a pile. -->
<script lang="ts">
  import { COLOURS, type Die as DieView, type Player } from "../../api/types";
  import Die from "../../pieces/Die.svelte";
  import { getTable } from "../../play/table.svelte";
  import Fit from "../../ui/Fit.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  interface Props {
    player: Player;
    room: number;
    align?: "start" | "center" | "end";
    live?: boolean;
  }
  const { player, room, align = "start", live = true }: Props = $props();

  const table = getTable();
  const nameOf = ({ colour, value, counts_as }: DieView) =>
    `die:${player.seat}:${colour}:${value}:${counts_as}`;
  const tell = ({ colour, value, counts_as }: DieView) =>
    `${colour} ${value}${counts_as === colour ? "" : `, counting as ${counts_as}`}`;

  const piles = $derived.by(() => {
    const dice = player.dice.toSorted(
      (a, b) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour) || a.value - b.value,
    );
    const names = dice.map(nameOf);
    return dice.flatMap((die, index) => {
      const name = names[index];
      const copy = index - names.indexOf(name);
      if (dice.length <= room) return { die, name, copy, n: 1 };
      return copy ? [] : { die, name, copy, n: names.filter((other) => other === name).length };
    });
  });
</script>

<Fit {align}>
  <span class="dice" data-spot={live ? `dice:${player.seat}` : null}>
    {#each piles as { die, name, copy, n } (`${name}:${copy}`)}
      <Piece
        name={live ? name : null}
        {copy}
        label="{table.whose(player.seat)} die: {tell(die)}{n > 1 ? `, ${n} of them` : ''}"
      >
        <Die {...die} />
        {#if n > 1}<b class="times">×{n}</b>{/if}
      </Piece>
    {:else}
      {#if !player.locker}<span class="none">No dice</span>{/if}
    {/each}
    {#if player.role === "seat"}
      <Piece
        name={live ? `locker:${player.seat}` : null}
        label="{table.whose(player.seat)} locker: {player.locker ? tell(player.locker) : 'empty'}"
        about={{ kind: "text", title: "Locker", note: "A die in here cannot be bought." }}
      >
        <span class="locker">
          {#if player.locker}<Die {...player.locker} />{/if}
          <span class="lock"><Icon id="lock" size={14} /></span>
        </span>
      </Piece>
    {/if}
  </span>
</Fit>

<style>
  .dice {
    --radius: 22%;
    display: flex;
    align-items: center;
    gap: calc(var(--d) * 0.2);
    padding-right: 4px;
  }
  .times {
    position: absolute;
    right: -4px;
    bottom: -5px;
    z-index: 1;
    padding: 0 3px 1px;
    border-radius: 6px;
    font-size: calc(var(--d) * 0.4);
    line-height: 1;
    background: var(--ink);
    box-shadow: 0 0 0 1px #8b95d8;
  }
  .none {
    color: var(--muted);
  }
  .locker {
    display: grid;
    place-items: center;
    width: calc(var(--d) + 7px);
    height: calc(var(--d) + 7px);
    border-radius: 24%;
    background: var(--well);
    box-shadow: inset 0 0 0 1.5px #7c86c8;
  }
  .lock {
    position: absolute;
    right: -5px;
    bottom: -3px;
    z-index: 1;
  }
</style>
