<!-- Offers that share all their picks, as buttons beside the last piece picked. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import Popover from "../../ui/Popover.svelte";
  import OfferButton from "./OfferButton.svelte";

  const table = getTable();
  const { picker } = table;
  const last = $derived(picker.picks.at(-1));
</script>

{#if last && picker.choices.length}
  {#key last}
    <Popover beside={last.box} top={table.promptHeight + 6}>
      <div role="group" aria-label="Choose one" data-testid="chooser">
        {#each picker.choices as offer (offer.move)}<OfferButton {offer} spelled />{/each}
        <button class="cancel" onclick={() => picker.cancel()}>Cancel</button>
      </div>
    </Popover>
  {/key}
{/if}

<style>
  div {
    display: grid;
    gap: 6px;
    min-width: 150px;
    max-width: 360px;
    padding: 8px 8px 2px;
  }
  div > :global(.button) {
    padding-block: 6px 8px;
    overflow-wrap: anywhere;
  }
  .cancel {
    height: 32px;
    font-size: 14px;
    color: var(--soft);
  }
  .cancel:hover {
    color: var(--text);
    text-decoration: underline;
  }
</style>
