<!-- A button that plays one offer: in the prompt, or `chosen` among those that share their picks. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import { parts } from "../../language/language.svelte";
  import Words from "../../pieces/Words.svelte";
  import { single } from "../../play/clicks";
  import { isCostly } from "../../play/marks";
  import { getTable } from "../../play/table.svelte";

  interface Props {
    offer: Offer;
    chosen?: boolean;
    quiet?: boolean;
  }
  const { offer, chosen = false, quiet = false }: Props = $props();

  const table = getTable();
  const { picker } = table;
  const spot = $derived(`button:${offer.move}`);
  const asking = $derived(!chosen && picker.isPicked(spot));
  const words = $derived(parts(offer.label, table));
  /** Whether the button says all that its tip would. */
  const spelled = $derived(chosen || words.length === 1 || !words.some(({ icon }) => icon));

  function click({ currentTarget, detail }: MouseEvent & { currentTarget: HTMLElement }) {
    if (table.busy) return;
    // Whoever has not seen the cost is shown it first. A key's click has no `detail`.
    const unseen = detail > 0 && table.inspector.blind;
    if (unseen && !chosen && isCostly(offer)) picker.toggle(currentTarget, spot, [offer]);
    else picker.play(offer);
  }
</script>

<button
  class={["button", { quiet, pointed: table.pointedMove === offer.move && !asking }]}
  data-move={table.busy || asking ? null : offer.move}
  data-spot={spot}
  aria-expanded={asking || null}
  onclick={single(click)}
  {@attach table.inspector.watch(() => ({ offer: offer.preview || !spelled ? offer : null }))}
>
  <span><Words {words} {spelled} /></span>
</button>

<style>
  button {
    user-select: none;
    -webkit-user-select: none;
  }
  span {
    --s: 22px;
  }
</style>
