<!-- Points out a Mission or a boost that could be used now, but lies on a closed tab. -->
<script lang="ts">
  import { text } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import { single } from "../../play/clicks";
  import { tabOf } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";

  /** The labels of the choices that are easily missed, by the first word of their moves. */
  const EASILY_MISSED = { activate: msg("prompt-use-mission"), boost: msg("prompt-use-boost") };

  const table = getTable();
  const ways = $derived(
    Object.entries(EASILY_MISSED).flatMap(([kind, label]) => {
      const piece = table.offers.find(({ move }) => move.startsWith(kind))?.picks[0];
      const tab = piece && tabOf(piece, table.near.seat);
      return tab && !table.tabs.isOpen(tab) ? { piece, label } : [];
    }),
  );
</script>

{#each ways as { piece, label } (label)}
  <button class="button quiet" onclick={single(() => table.reveal(piece))}>{text(label)}</button>
{/each}

<style>
  .button {
    box-shadow: inset 0 0 0 2px var(--lit);
  }
</style>
