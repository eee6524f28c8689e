<!-- A compartment: rolled dice of size --d, then the locker. Many take a second row. -->
<script lang="ts">
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import Die from "../../pieces/Die.svelte";
  import { aboutDie, dieMsg, pilesOf } from "../../play/dice";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Piece from "../Piece.svelte";

  interface Props {
    player: Player;
    live?: boolean;
    /** Leaves out an empty locker. */
    compact?: boolean;
  }
  const { player, live = true, compact = false }: Props = $props();

  const ROOM = 5;

  const table = getTable();
  const who = $derived(table.who(player.seat));
  const locker = $derived(
    player.locker
      ? t("board-locker", { ...who, die: dieMsg(player.locker) })
      : t("board-locker-empty", who),
  );
</script>

<div class="dice" data-spot={live ? `dice:${player.seat}` : null}>
  {#each pilesOf(player, ROOM) as { die, name, copy, n } (`${name}:${copy}`)}
    {const title = $derived(t("board-die", { ...who, die: dieMsg(die) }))}
    <Piece
      name={live ? name : null}
      {copy}
      label={n > 1 ? t("board-dice-label", { ...who, die: dieMsg(die), n }) : title}
      about={aboutDie(die, title)}
    >
      <Die {...die} />
      {#if n > 1}<b class="times">×{n}</b>{/if}
    </Piece>
  {:else}
    {#if !player.locker}<span class="none">{t("board-no-dice")}</span>{/if}
  {/each}
  {#if player.role === "seat" && (player.locker || !compact)}
    <Piece
      name={live ? `locker:${player.seat}` : null}
      label={locker}
      about={{
        kind: "text",
        title: locker,
        note: t("board-locker-note"),
      }}
    >
      <span class="locker">
        {#if player.locker}<Die {...player.locker} />{/if}
        <span class="lock"><Icon id="lock" size={14} /></span>
      </span>
    </Piece>
  {/if}
</div>

<style>
  .dice {
    --radius: 22%;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    min-height: calc(var(--d) + 6px);
    gap: 4px 6px;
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
    width: calc(var(--d) + 6px);
    height: calc(var(--d) + 6px);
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
