<!-- The frame of an opponent: emblem, name and score, then whatever else they have. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "../../api/types";
  import SeatStatus from "../../online/SeatStatus.svelte";
  import Avatar from "../../pieces/Avatar.svelte";
  import type { Subject } from "../../play/inspector.svelte";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";
  import Score from "./Score.svelte";

  interface Props {
    player: Player;
    about: Subject;
    remark: string;
    onopen?: () => void;
    children: Snippet;
  }
  const { player, about, remark, onopen, children }: Props = $props();

  const table = getTable();
  const faction = $derived(table.faction(player.seat));
  const name = $derived(table.name(player.seat));
</script>

<article
  class={[faction, { deciding: table.state.current_seat === player.seat, phone: table.phone }]}
  aria-label={name}
  data-spot="player:{player.seat}"
>
  <div class="who">
    <Avatar {faction} />
    <div class="title">
      <h2 class="clip">{name}</h2>
      {#if player.role !== "neutral"}<Score vp={player.vp} size={20} spot="vp:{player.seat}" />{/if}
      {#if player.role === "seat"}<SeatStatus seat={player.seat} />{/if}
      {#if remark}<small class="clip">{remark}</small>{/if}
    </div>
    <Piece label={onopen ? `Open ${name}’s board` : `About ${name}`} {about} {onopen} cover />
  </div>
  {@render children()}
</article>

<style>
  article {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    min-height: 76px;
    padding: 0 8px 0 4px;
    border-radius: 10px;
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--p) 34%, var(--ink)),
      #10143af2 32%,
      #0b0e2df0
    );
    box-shadow:
      inset 0 0 0 1px color-mix(in srgb, var(--p) 50%, transparent),
      0 4px 14px #0008;
  }
  .deciding {
    box-shadow:
      inset 0 0 0 2px var(--p),
      0 0 14px color-mix(in srgb, var(--p) 70%, transparent);
  }
  .who {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    width: 23%;
    height: 68px;
    padding-left: 4px;
  }
  .title {
    display: grid;
    gap: 1px;
    min-width: 0;
  }
  h2 {
    font-size: 15px;
  }
  small {
    font-size: 11px;
    color: var(--soft);
  }
  .phone {
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 4px 8px 6px;
  }
  .phone .who {
    flex: 1 0 60%;
    width: 0;
    height: 60px;
    padding: 0;
  }
</style>
