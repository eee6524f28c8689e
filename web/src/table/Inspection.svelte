<!--
  Shows the inspected piece large, and says what a click on it would play.
  It stands beside a group marked `data-keep-clear`, whose pieces are weighed against each other.
-->
<script lang="ts">
  import Words from "../pieces/Words.svelte";
  import { getTable } from "../play/table.svelte";
  import Popover from "../ui/Popover.svelte";
  import Closeup from "./Closeup.svelte";

  const table = getTable();
  const { inspector, picker } = table;
  const current = $derived(picker.choices.length ? null : inspector.current);
  const offer = $derived.by(() => {
    const offers = current?.piece ? picker.through(current.piece) : [];
    return offers.length === 1 && offers[0].picks.length === picker.picks.length + 1
      ? offers[0]
      : null;
  });
</script>

<!-- A flight is told by its path, which a popover would hide. -->
{#if current && (current.subject || (offer && !offer.path.length))}
  {const group = $derived(table.phone ? null : current.anchor.closest("[data-keep-clear]"))}
  {#key current.anchor}
    <Popover
      beside={(group ?? current.anchor).getBoundingClientRect()}
      leftward={!!group}
      top={table.promptHeight + 6}
      passive
    >
      <div role="tooltip" inert>
        {#if current.subject}<Closeup subject={current.subject} />{/if}
        {#if offer}<p><Words words={offer.label} spelled /></p>{/if}
      </div>
    </Popover>
  {/key}
{/if}

<style>
  p {
    max-width: 366px;
    padding: 8px 12px;
    font-size: 15px;
    font-weight: 700;
    background: #2457e677;
  }
</style>
