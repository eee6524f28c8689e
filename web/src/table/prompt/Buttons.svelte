<!-- The prompt's buttons. Offers that do not fit wait behind "More". -->
<script lang="ts">
  import { addresses } from "../../addresses";
  import type { Offer } from "../../api/types";
  import { myClub } from "../../club/myClubs.svelte";
  import { t } from "../../language/language.svelte";
  import Skip from "../../motion/Skip.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import OtherTabMoves from "./OtherTabMoves.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Peek from "./Peek.svelte";
  import Repeats from "./Repeats.svelte";
  import TakeOver from "./TakeOver.svelte";
  import Undo from "./Undo.svelte";

  const MORE = "more";

  const table = getTable();
  const { picker } = table;
  const handover = $derived(table.live?.screen.handover);
  const club = $derived(myClub(table.state.options.club));
  const open = $derived(picker.isPicked(MORE));
  /**
   * Whether the main choice is among pieces. A button that forgoes them should then not stand out.
   */
  const onTheTable = $derived(table.offers.some(({ picks, ask }) => picks.length && !ask));
  /** Returns whether an offer is a minor choice, such as to pass, turn the die or fly nowhere. */
  const isAside = ({ picks, ask, path }: Offer) => !picks.length || ask || path.length === 1;
</script>

<TakeOver brief />
{#if handover?.drawn.length}<Peek seat={handover.seat} cards={handover.drawn} />{/if}
{#if table.phone}<OtherTabMoves />{/if}
{#each table.buttons.shown as offer (offer.move)}<OfferButton
    {offer}
    quiet={onTheTable && isAside(offer)}
  /><Repeats {offer} />{/each}
{#if table.buttons.spare.length}
  <button
    class={[
      "button",
      { pointed: table.buttons.spare.some(({ move }) => move === table.pointedMove) },
    ]}
    aria-expanded={open}
    data-move={open || table.busy ? null : MORE}
    onclick={single(({ currentTarget }) => picker.toggle(currentTarget, MORE, table.buttons.spare))}
  >
    {t("prompt-more")}
  </button>
{/if}
{#if table.playback.caption}
  <Skip />
{:else if table.state.is_over}
  <button class="button" onclick={() => (table.sheet = { kind: "scores" })}>
    {t("table-menu-scores")}
  </button>
  {#if club}
    <a class="button quiet" href={addresses.club(club.id)}>{t("club-go")}</a>
  {:else}<a class="button quiet" href={addresses.home}>{t("prompt-new-game")}</a>{/if}
{:else if table.session.people.length}
  <Undo />
{/if}
