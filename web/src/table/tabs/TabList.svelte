<!-- The tabs of one pane. A closed tab is marked while it holds a choice. -->
<script lang="ts">
  import { t } from "../../language/language.svelte";
  import { msg } from "../../language/messages";
  import Label from "../../pieces/Label.svelte";
  import type { Tab } from "../../play/pieces";
  import { getTable } from "../../play/table.svelte";
  import Icon from "../../ui/Icon.svelte";

  interface Props {
    tabs: Tab[];
    open: Tab;
    homeOf: (piece: string) => Tab | null;
  }
  const { tabs, open, homeOf }: Props = $props();

  const ICONS: Record<Tab, string> = {
    space: "command",
    frigate: "angel-mark",
    board: "grid",
    players: "robot",
  };
  const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

  const table = getTable();
  const homes = $derived(
    table.picker.lit.filter((piece) => table.picker.invites(piece)).map(homeOf),
  );

  function turnTo(tab: Tab) {
    table.tabs.turnTo(tab);
    // On a phone the drawer lies over the pane.
    if (!table.stage.side) table.drawer = null;
  }

  function onkeydown({ key }: KeyboardEvent, from: number) {
    if (!STEPS[key]) return;
    const next = tabs.at((from + STEPS[key]) % tabs.length)!;
    turnTo(next);
    document.getElementById(`tab-${next}`)?.focus();
  }
</script>

<div
  class={{ halved: table.tabs.panes.length > 1 }}
  role="tablist"
  aria-label={t("table-tabs", { tabs: tabs.map((tab) => msg("table-tab", { tab })) })}
>
  {#each tabs as tab, n (tab)}
    <button
      id="tab-{tab}"
      role="tab"
      data-spot="tab:{tab}"
      aria-selected={tab === open}
      aria-controls={tab === open ? `pane-${tab}` : null}
      onclick={() => turnTo(tab)}
      onkeydown={(event) => onkeydown(event, n)}
    >
      <Icon id={ICONS[tab]} size={22} />
      <Label text={t("table-tab", { tab })} />
      {#if tab !== open && homes.includes(tab)}
        <span class="mark painted"><span class="unseen">{t("table-tab-choice")}</span></span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  .halved:first-child {
    flex: 0 0 calc(50% - 2px);
  }
  div + :global([role="tablist"]) {
    border-left: 1px solid var(--line);
  }
  button {
    position: relative;
    flex: 1;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    padding: 0 2px;
    justify-items: center;
    gap: 2px;
    min-width: 40px;
    font-size: 12px;
    font-weight: 700;
    color: var(--muted);
    outline-offset: -3px;
  }
  [aria-selected="true"] {
    color: var(--text);
    background: linear-gradient(#2457e600, #2457e688);
    box-shadow: inset 0 -3px 0 #45aaff;
  }
  .mark {
    position: absolute;
    top: 6px;
    left: calc(50% + 11px);
    width: 9px;
    height: 9px;
    border-radius: 50%;
    background: var(--lit);
    box-shadow: 0 0 8px 3px #9cc4ff;
  }
  @media (forced-colors: active) {
    .mark {
      background: Highlight;
      box-shadow: none;
    }
  }
</style>
