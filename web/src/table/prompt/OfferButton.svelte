<!-- A button that plays one offer. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import Words from "../../pieces/Words.svelte";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";
  import { sentence } from "../../play/text";

  const {
    offer,
    spelled = false,
    quiet = false,
  }: { offer: Offer; spelled?: boolean; quiet?: boolean } = $props();
  const table = getTable();
  const { picker, session } = table;
</script>

<button
  class={["button", { quiet, pointed: table.pointedMove === offer.move }]}
  data-move={session.busy ? null : offer.move}
  data-spot="button:{offer.move}"
  aria-label={sentence(offer.label)}
  title={sentence(offer.label)}
  onclick={single(() => !session.busy && picker.play(offer))}
>
  <span><Words words={offer.label} spelled={spelled || offer.label.length === 1} /></span>
</button>

<style>
  span {
    --s: 22px;
  }
</style>
