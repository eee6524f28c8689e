<!-- Offers that share all their picks, as buttons beside the last piece picked. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { language, t } from "../../language/language.svelte";
  import { findSpot } from "../../play/spots";
  import { getTable } from "../../play/table.svelte";
  import Popover from "../../ui/Popover.svelte";
  import Consequences from "../tips/Consequences.svelte";
  import OfferButton from "./OfferButton.svelte";
  import Repeats from "./Repeats.svelte";

  const table = getTable();
  const { picker } = table;
  const last = $derived(picker.picks.at(-1));
  /** The pick that was open when a drawer covered the table, as one does on a phone. */
  const covered = $derived(table.drawer && !table.stage.side ? untrack(() => last) : null);
  let beside = $state.raw<DOMRect>();

  // The piece moves with the window, a drawer or the language. A new layout draws it afresh.
  $effect(() => {
    if (!last || !table.stage || !language.tag) return;
    const piece = last.element.isConnected ? last.element : findSpot(last.piece);
    if (piece) beside = boxOf(piece);
  });

  /** Returns a piece's box. A tile's is as tall as its grid, on which the choice depends. */
  function boxOf(piece: Element): DOMRect {
    const box = piece.getBoundingClientRect();
    const grid = piece.closest('[data-spot^="grid:"]')?.getBoundingClientRect();
    return grid ? new DOMRect(box.x, grid.y, box.width, grid.height) : box;
  }
</script>

{#if beside && last !== covered && picker.choices.length}
  {#key last}
    <Popover {beside} top={table.promptHeight + 6}>
      <div role="group" aria-label={t("prompt-chooser")} data-testid="chooser">
        {#each picker.choices as offer (offer.move)}<Consequences {offer} /><span class="option">
            <OfferButton {offer} chosen /><Repeats {offer} />
          </span>{/each}
        <button class="cancel" onclick={() => picker.cancel()}>{t("button-cancel")}</button>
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
    padding: 8px 8px 0;
  }
  .option {
    display: flex;
    gap: 6px;
  }
  .option > :global(:first-child) {
    flex: 1;
    padding-block: 6px 8px;
    overflow-wrap: anywhere;
  }
  div > :global(p) {
    padding: 2px 4px;
  }
  .cancel {
    margin-top: -6px;
    height: 40px;
    font-size: 14px;
    color: var(--soft);
  }
  .cancel:hover {
    color: var(--text);
    text-decoration: underline;
  }
</style>
