<!-- A player's VP, and their score if the game ended now. It opens the score sheet. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Player } from "../../api/types";
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Rich from "../../language/Rich.svelte";
  import Label from "../../pieces/Label.svelte";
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
  const title = $derived(t("board-score", { ...table.who(seat), vp }));
  const note = $derived(table.state.is_over ? undefined : t("board-score-note", { vp: if_ended }));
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
      <small class={{ phone: table.phone }}>
        <Label>
          <Rich
            message={table.phone
              ? msg("board-if-ended-short", { vp: if_ended })
              : msg("board-if-ended", { vp: if_ended })}
          />
        </Label>
      </small>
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
    max-width: 110px;
  }
  .phone {
    max-width: 66px;
  }
  small :global(b) {
    color: var(--gold);
  }
</style>
