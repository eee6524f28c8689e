<!-- A player's VP, and their score if the game ended now. It opens the score sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "../../api/types";
  import { getTable } from "../../play/table.svelte";
  import Piece from "../Piece.svelte";
  import Score from "./Score.svelte";

  interface Props {
    player: Player;
    size: number;
    live?: boolean;
    /** Shows the second score too, and not only when inspected. */
    ahead?: boolean;
    /** Stands above the score. */
    children?: Snippet;
  }
  const { player, size, live = true, ahead = false, children }: Props = $props();

  const table = getTable();
  const { seat, vp, if_ended } = $derived(player);
  const title = $derived(`${table.whose(seat)} score: ${vp} VP`);
  const note = $derived(
    table.state.is_over ? undefined : `If the game ended now, it would be ${if_ended}.`,
  );
</script>

<Piece
  label={title}
  about={{ kind: "text", title, note }}
  onopen={() => (table.sheet = { kind: "scores" })}
>
  <span class="standing">
    {@render children?.()}
    <Score {vp} {size} spot={live ? `vp:${seat}` : null} />
    {#if ahead && if_ended !== vp}
      <small><b>{if_ended}</b> {table.phone ? "if ended" : "if it ended now"}</small>
    {/if}
  </span>
</Piece>

<style>
  .standing {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1px;
    min-width: 42px;
    min-height: 42px;
  }
  small {
    line-height: 1;
    color: var(--soft);
    white-space: nowrap;
  }
  b {
    color: var(--gold);
  }
</style>
