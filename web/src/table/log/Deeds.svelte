<!-- What a turn did, in pictures: its card, its die and where that went, or Sequence B. -->
<script lang="ts">
  import { parts, t, text } from "../../language/language.svelte";
  import CardBack from "../../pieces/CardBack.svelte";
  import Die from "../../pieces/Die.svelte";
  import Glyph from "../../pieces/Glyph.svelte";
  import MissionMark from "../../pieces/MissionMark.svelte";
  import { getTable } from "../../play/table.svelte";
  import type { Summary } from "../../play/turnSummary";
  import Icon from "../../ui/Icon.svelte";

  const { summary }: { summary: Summary } = $props();

  const table = getTable();
  // No move changes an action's kind or colour, so a row need not follow the view.
  const { actions } = table.view;
  const { card, die, seller, mission, placed, tiles, rolled } = $derived(summary);
  const yours = $derived(seller !== undefined && table.isYou(seller));
  const action = $derived(summary.action ? actions[summary.action - 1] : null);
</script>

<span class="deeds">
  {#if summary.sequenceB}
    <b>{t("story-sequence-b")}</b>
    {#each rolled as one, n (n)}
      <Die {...one} />
      {#if n === summary.locked}<span class="lock"><Icon id="lock" size={12} /></span>{/if}
    {/each}
  {:else if summary.passed}
    <b>{t("story-pass")}</b>
  {:else if summary.foundNoDie}
    <b>{t("story-no-die")}</b>
  {:else}
    <span class="card">
      {#if card}<CardBack colour={card} />{/if}
    </span>
    {#if die}<Die {...die} />{/if}
    {#if seller !== undefined}
      <span class={["seller row", table.faction(seller), { yours }]}>
        <Icon id={table.faction(seller)} size={11} />{#if yours}{t("story-your-die")}{/if}
      </span>
    {/if}
    {#if action}
      <span class="action {action.colour}"><Icon id={action.kind} /></span>
      <b>{t("bay-name", { kind: action.kind })}</b>
    {:else if mission}
      <b><bdi>{text(mission)}</bdi></b>
    {/if}
    {#if placed}<MissionMark where="space" colour={action?.colour} />{/if}
    {#each tiles as tile, n (n)}<Glyph word={parts(tile)[0]} />{/each}
  {/if}
</span>

<style>
  .deeds {
    --d: calc(var(--s) + 2px);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1px 4px;
  }
  /* It keeps its place, so that the dice stand in a column. */
  .card {
    width: calc(var(--s) * 0.75);
  }
  .lock {
    align-self: end;
    margin-left: -8px;
    z-index: 1;
  }
  .seller {
    gap: 3px;
    margin-left: -4px;
    padding: 2px 4px 2px 3px;
    border-radius: 0 1em 1em 0;
    font-weight: 700;
    line-height: 1;
    color: var(--p);
    background: color-mix(in srgb, var(--p) 22%, var(--ink));
  }
  .yours {
    padding-block: 0 1px;
    color: var(--ink);
    background: var(--p);
  }
  .action {
    color: var(--c);
  }
  b {
    overflow-wrap: anywhere;
  }
</style>
