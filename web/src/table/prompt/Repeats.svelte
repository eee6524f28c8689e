<!-- The buttons that use a Mission several times at once. -->
<script lang="ts">
  import type { Offer } from "../../api/types";
  import { msg } from "../../language/messages";
  import { single } from "../../play/clicks";
  import { getTable } from "../../play/table.svelte";

  const { offer }: { offer: Offer } = $props();

  const table = getTable();
  const { picker } = table;
</script>

{#each { length: offer.times - 1 }, index (index)}
  {const n = $derived(index + 2)}
  <button
    class="button square"
    aria-label={table.say(msg("prompt-times", { n, label: offer.label }))}
    data-move={table.busy ? null : `${offer.move} x${n}`}
    onclick={single(() => table.busy || picker.play(offer, picker.picks, n))}
  >
    ×{n}
  </button>
{/each}
