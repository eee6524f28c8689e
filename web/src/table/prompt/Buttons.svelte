<!-- The prompt's buttons. Offers that do not fit wait behind "More". -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import Skip from "../../motion/Skip.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import OtherTabMoves from "./OtherTabMoves.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Peek from "./Peek.svelte";
  import TakeOver from "./TakeOver.svelte";
  import Undo from "./Undo.svelte";

  const MORE = "more";

  const table = getTable();
  const { picker, session } = table;
  const open = $derived(picker.isPicked(MORE));
  /** While the main choice is among pieces, a button that forgoes them should not stand out. */
  const onTheTable = $derived(table.offers.some(({ picks, ask }) => picks.length && !ask));
  /** Such as passing, turning the die, or a flight that stays where it is. */
  const isAside = ({ picks, ask, path }: Offer) => !picks.length || ask || path.length === 1;
</script>

<TakeOver brief />
{#if session.handover?.drawn.length}<Peek
    seat={session.handover.seat}
    cards={session.handover.drawn}
  />{/if}
{#if table.phone}<OtherTabMoves />{/if}
{#each table.buttons.shown as offer (offer.move)}<OfferButton
    {offer}
    quiet={onTheTable && isAside(offer)}
  />{/each}
{#if table.buttons.spare.length}
  <button
    class={[
      "button",
      { pointed: table.buttons.spare.some(({ move }) => move === table.pointedMove) },
    ]}
    aria-expanded={open}
    data-move={open || session.busy ? null : MORE}
    onclick={single(({ currentTarget }) => picker.toggle(currentTarget, MORE, table.buttons.spare))}
  >
    More…
  </button>
{/if}
{#if table.playback.caption}
  <Skip />
{:else if table.state.is_over}
  <button class="button" onclick={() => (table.sheet = { kind: "scores" })}>Score sheet</button>
  <a class="button quiet" href="/">New game</a>
{:else if session.people.length}
  <Undo />
{/if}
