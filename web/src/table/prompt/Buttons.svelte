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
</script>

<TakeOver />
{#if session.parting?.drawn.length}<Peek
    seat={session.parting.seat}
    cards={session.parting.drawn}
  />{/if}
{#each table.buttons.shown as offer (offer.move)}<OfferButton {offer} />{/each}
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
{/if}
{#if session.canUndo}
  <button class="button danger" aria-busy={session.busy} onclick={single(() => session.undo())}>
    <Icon id="undo" />Undo
  </button>
{/if}
