<!-- Beside a desktop's hand: End turn, Restart turn and Redo. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { END_TURN } from "../../play/shortcuts";
  import { getTable } from "../../play/table.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Retry from "./Retry.svelte";

  const table = getTable();
  const offer = $derived(table.offers.find(({ move }) => move === END_TURN));
</script>

<div role="group" aria-label={t("prompt-turn-buttons")}>
  <Retry />
  {#if offer}<OfferButton {offer} />{/if}
</div>

<style>
  div {
    flex: none;
    display: grid;
    grid-template: 40px 1fr / 40px 40px;
    gap: 6px 4px;
    padding-top: 3px;
  }
  div > :global(.button:not(.square)) {
    grid-column: span 2;
    padding: 0 2px;
    overflow-wrap: anywhere;
  }
</style>
