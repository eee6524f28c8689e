<!--
  Shows the inspected thing large, and says what a click on it would do, or why none would. It
  stands clear of a group marked `data-keep-clear`, whose pieces are weighed against each other.
-->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import Sentence from "../../pieces/Sentence.svelte";
  import { getTable } from "../../play/table.svelte";
  import Popover from "../../ui/Popover.svelte";
  import Closeup from "./Closeup.svelte";
  import Consequences from "./Consequences.svelte";

  const table = getTable();
  const { inspector, picker } = table;
  const current = $derived(picker.choices.length ? null : inspector.current);
  const { anchor, subject, offer, reason } = $derived({ ...current });
  /** Among tabs there is no room beside the map, and a flight's path must stay in sight. */
  const flight = $derived(table.phone && offer?.path.length && !subject);
</script>

<svelte:window onpointerdowncapture={(event) => inspector.onPress(event)} />

{#if anchor && (subject || reason || offer) && !flight}
  {#key anchor}
    <Popover
      beside={anchor.getBoundingClientRect()}
      clearOf={anchor.closest("[data-keep-clear]")?.getBoundingClientRect()}
      top={table.promptHeight + 6}
      zoom={subject?.kind === "player" ? 1 : table.stage.zoom}
      passive
    >
      <div role="tooltip" inert>
        {#if subject}<Closeup {subject} />{/if}
        {#if offer}
          <div class="outcome">
            <b><Sentence message={offer.label} spelled /></b>
            <Consequences {offer} />
          </div>
        {:else if reason}
          <p class="reason"><b>{t("tip-not-now")}</b> {reason}</p>
        {/if}
      </div>
    </Popover>
  {/key}
{/if}

<style>
  .outcome,
  .reason {
    max-width: calc(366px * var(--reading));
    padding: 8px 12px 9px;
    font-size: 15px;
    line-height: 1.25;
    background: #05061899;
    box-shadow: 0 -1px 0 var(--line);
  }
  .outcome {
    display: grid;
    gap: 3px;
  }
  b {
    color: var(--gold);
  }
</style>
