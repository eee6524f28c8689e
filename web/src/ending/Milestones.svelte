<!-- Marks a first win or a best score in this browser's record. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { HalStart } from "../api/types";
  import { backend } from "../backend";
  import { t } from "../language/language.svelte";
  import { botName, halLevelName } from "../language/names";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import { type Milestones, milestonesOf } from "./milestones";

  const { session } = getTable();
  let reached = $state.raw<Milestones | null>(null);

  const marks = $derived.by(() => {
    if (!reached) return [];
    const { bot, hal_start, firstWin, margin: n } = reached;
    const level = bot === null ? halLevelName(hal_start as HalStart) : botName(bot);
    const against = bot === null ? "hal" : "bot";
    return [
      ...(firstWin ? [t("milestone-first-win", { against, level })] : []),
      ...(n ? [t("milestone-best-score", { against, level, n })] : []),
    ];
  });

  onMount(() => {
    if (session.people.length !== 1) return;
    Promise.all([backend.record(), backend.record(session.id)]).then(
      (records) => (reached = milestonesOf(...records)),
      // The sheet is whole without them, and the table tells of a lost connection.
      () => {},
    );
  });
</script>

{#if marks.length}
  <ul data-testid="milestones">
    {#each marks as mark (mark)}
      <li class="row framed"><Icon id="vp-star" size={18} />{mark}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    margin: -4px 4px 12px;
  }
  li {
    gap: 7px;
    padding: 5px 14px 6px 10px;
    border-radius: 16px;
    font-weight: 700;
    color: var(--gold);
    background: #ffd76a1c;
    box-shadow: inset 0 0 0 1px #ffd76a99;
  }
</style>
