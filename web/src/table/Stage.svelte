<!-- A loaded table, scaled to fill the window. -->
<script lang="ts" module>
  /** The table whose liveries are worn. The next one may be drawn before the last has gone. */
  let wearer: Table | undefined;
</script>

<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { worn } from "../art/worn.svelte";
  import Timekeeping from "../clock/Timekeeping.svelte";
  import { openScoresAtEnd } from "../ending/opening.svelte";
  import Help from "../help/Help.svelte";
  import Motion from "../motion/Motion.svelte";
  import { halsColour } from "../play/factions";
  import type { Session } from "../play/session.svelte";
  import { setTable, Table } from "../play/table.svelte";
  import Announcer from "./Announcer.svelte";
  import Desktop from "./Desktop.svelte";
  import Handling from "./Handling.svelte";
  import Inspection from "./tips/Inspection.svelte";
  import Keyboard from "./Keyboard.svelte";
  import LastRounds from "./LastRounds.svelte";
  import Chooser from "./prompt/Chooser.svelte";
  import Notice from "./prompt/Notice.svelte";
  import Prompt from "./prompt/Prompt.svelte";
  import Sheets from "./sheets/Sheets.svelte";
  import Shortcuts from "./Shortcuts.svelte";
  import Tabbed from "./tabs/Tabbed.svelte";

  interface Props {
    session: Session;
    /** Takes the place of the prompt, on a table that is only looked at. */
    bar?: Snippet;
    /** Stands where the guided game's teacher does. */
    card?: Snippet;
    /** Stands beside the desktop layout. */
    aside?: Snippet;
    /** Lies over the table. */
    children?: Snippet;
  }
  const { session, bar, card, aside, children }: Props = $props();

  const table = setTable(new Table(untrack(() => session)));
  const { stage } = $derived(table);
  const position = $derived(`${table.state.version}:${table.state.seat}`);
  /** The bot that plays for the viewer. As it takes over, a piece that is being dragged is let go. */
  const standIn = $derived(session.state!.seats[session.state!.seat ?? -1]?.stand_in);
  let barHeight = $state(0);
  let raised = $state(false);

  $effect.pre(() => {
    table.aside = !!aside;
    table.promptHeight = stage.layout === "sideways" ? 0 : barHeight;
  });
  $effect.pre(() => {
    if (position) untrack(() => table.picker.cancel());
  });
  $effect.pre(() => {
    wearer = table;
    worn.liveries = table.liveries;
    return () => {
      if (wearer === table) worn.liveries = [];
    };
  });
  if (!untrack(() => bar)) openScoresAtEnd(table);

  /** Raises the bar while one of its buttons has something open. Firefox 115 has no `:has()`. */
  function watchExpanded(bar: HTMLElement) {
    const observer = new MutationObserver(() => {
      raised = !!bar.querySelector("[aria-expanded=true]");
    });
    observer.observe(bar, { subtree: true, childList: true, attributeFilter: ["aria-expanded"] });
    return () => observer.disconnect();
  }

  /**
   * Drops a pick on a click on the bare table, but not on one in the manual, the chat or a sheet.
   */
  function onclick(event: MouseEvent) {
    const isIn = (selector: string) =>
      event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    const bare =
      isIn(".layout") && !isIn("button, nav, [data-testid=chooser], [data-keep-visible]");
    if (bare && event.detail < 2 && !table.busy) table.picker.cancel();
  }
</script>

<svelte:window {onclick} />

<div
  class="stage"
  style:width="{stage.width}px"
  style:height="{stage.height}px"
  style:scale={stage.scale}
  style:--side="{stage.side}px"
  style:--hal="var(--{halsColour(table.liveries)})"
>
  <div class="layout {stage.layout}" inert={!!table.sheet}>
    <div
      class={["bar", { raised, mute: table.sheet?.kind === "ending" }]}
      {@attach watchExpanded}
      bind:offsetHeight={barHeight}
    >
      {#if bar}{@render bar()}{:else}<Prompt />{/if}
    </div>
    {#if table.phone}<Tabbed playing={!bar} {card} />{:else}<Desktop playing={!bar} {card} />{/if}
    <Chooser />
  </div>
  {#if aside && !table.phone}
    <div class="aside" inert={!!table.sheet}>
      <div class="enlarged" style:--by={stage.zoom}>{@render aside()}</div>
    </div>
  {/if}
  <Motion />
  {#if !bar}<LastRounds />{#key standIn}<Handling />{/key}<Shortcuts />{/if}
  {#if table.clock}<Timekeeping clock={table.clock} />{/if}
  {@render children?.()}
  <Help />
  <Sheets />
  <Inspection />
  <Notice />
  {#if !bar}<Announcer />{/if}<Keyboard />
</div>

<style>
  .stage {
    /* The column that holds the prompt, the dock and the tabs on a phone's side. */
    --column: clamp(300px, 38%, 350px);
    --tab-bar: 52px;
    position: fixed;
    top: 0;
    left: 0;
    overflow: clip;
    transform-origin: 0 0;
  }
  .layout {
    display: grid;
    grid-template:
      "bar" auto "lesson" auto "main" minmax(0, 1fr)
      "sale" auto "dock" auto "tabs" auto / 100%;
    width: calc(100% - var(--side));
    height: 100%;
  }
  .sideways {
    grid-template:
      "bar lesson" auto "bar main" minmax(0, 1fr) "dock main" auto "tabs main" auto
      / var(--column) minmax(0, 1fr);
  }
  /* With a layer for each panel, a move repaints only the panels that it changes. */
  .bar,
  .layout :global(main :is(section, article)[data-spot]) {
    will-change: opacity;
  }
  /* The search for what lies under the pointer can then pass over whole panels. */
  @supports (overflow-clip-margin: 1px) {
    .desktop :global(main :is(section, article)[data-spot]:not([data-spot="space"])) {
      contain: paint;
      overflow-clip-margin: 40px;
    }
  }
  .bar {
    grid-area: bar;
    /* On top, it is found under the pointer without a search of the whole table. */
    z-index: 5;
  }
  /* What a button of the bar opens lies over the table, though the bar is a layer. */
  .bar.raised {
    z-index: 25;
  }
  /* The prompt names the winner, whom the ending tells last. */
  .bar.mute {
    opacity: 0;
  }
  .sideways .bar {
    overflow: hidden auto;
    background: #0b1038;
    /* What it holds must not stretch the lesson's row. */
    contain: size;
  }
  .aside {
    position: absolute;
    inset: 0 0 0 auto;
    width: var(--side);
  }
</style>
