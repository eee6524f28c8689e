<!-- Points out a Mission, a boost or an action that could be used now, but lies on a closed tab. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import { text } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import { single } from "../../play/clicks";
  import { tabOf } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";

  /** The labels of the choices that are easily missed, by the first word of their moves. */
  const EASILY_MISSED = {
    action: msg("prompt-use-action"),
    activate: msg("prompt-use-mission"),
    boost: msg("prompt-use-boost"),
  };

  const table = getTable();
  const ways = $derived(
    Object.entries(EASILY_MISSED).flatMap(([kind, label]) => {
      const offers = table.offers.filter(({ move }) => move.startsWith(kind));
      const piece = offers.at(0)?.picks[0];
      const tab = piece && tabOf(piece, table.near.seat);
      if (!tab || table.tabs.isOpen(tab)) return [];
      // In space a lit Mission looks like the die's only use. Elsewhere the room is the Mission's.
      if (kind === "action" && !table.tabs.isOpen("space")) return [];
      const lone = table.shortcuts && kind === "activate" && offers.length === 1 && !offers[0].ask;
      return lone
        ? { piece, label: msg("prompt-use-the-mission"), offer: offers[0] }
        : { piece, label, offer: null };
    }),
  );

  function go(piece: string, offer: Offer | null) {
    table.reveal(piece);
    if (offer && !table.busy) table.picker.play(offer);
  }
</script>

{#each ways as { piece, label, offer } (piece)}
  <button class="button quiet" onclick={single(() => go(piece, offer))}>{text(label)}</button>
{/each}

<style>
  .button {
    box-shadow: inset 0 0 0 2px var(--lit);
  }
</style>
