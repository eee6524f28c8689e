<!-- The prompt's buttons. Offers that do not fit wait behind "More". -->
<script lang="ts">
  import { single } from "../../play/clicks";
  import { MORE } from "../../play/buttons";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Peek from "./Peek.svelte";
  import TakeOver from "./TakeOver.svelte";

  const table = getTable();
  const { picker, session } = table;
  const open = $derived(picker.isPicked(MORE));
  /** While the main choice is among pieces, a button that forgoes them should not stand out. */
  const onTheTable = $derived(table.offers.some(({ picks, ask }) => picks.length && !ask));
</script>

<TakeOver brief />
{#if session.parting?.drawn.length}<Peek
    seat={session.parting.seat}
    cards={session.parting.drawn}
  />{/if}
{#each table.buttons.shown as offer (offer.move)}<OfferButton
    {offer}
    quiet={onTheTable && !offer.picks.length}
  />{/each}
{#if table.buttons.spare.length}
  <button
    class="button"
    aria-expanded={open}
    data-move={open || session.busy ? null : MORE}
    onclick={single(({ currentTarget }) =>
      picker.click({ piece: MORE, copy: 0, box: currentTarget.getBoundingClientRect() }),
    )}
  >
    More…
  </button>
{/if}
{#if table.state.is_over}
  <button class="button" onclick={() => (table.sheet = { kind: "scores" })}>Score sheet</button>
  <a class="button quiet" href="/">New game</a>
{:else if session.people.length}
  <!-- It keeps its place, or one click too many on it would land on a move that cannot be undone. -->
  <button
    class={["button danger undo", { square: table.phone }]}
    data-spot="undo"
    disabled={!session.canUndo}
    onclick={single(() => session.undo())}
  >
    <Icon id="undo" /><span class={{ unseen: table.phone }}>Undo</span>
  </button>
{/if}

<style>
  .undo:disabled {
    opacity: 0.45;
    background: #232a62;
  }
</style>
