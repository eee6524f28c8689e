<!-- A loaded table, scaled to fill the window. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { innerHeight, innerWidth } from "svelte/reactivity/window";
  import Help from "../help/Help.svelte";
  import Motion from "../motion/Motion.svelte";
  import type { Session } from "../play/session.svelte";
  import { setTable, Table } from "../play/table.svelte";
  import Desktop from "./Desktop.svelte";
  import Inspection from "./Inspection.svelte";
  import { stepThroughMoves } from "./keys";
  import Phone from "./Phone.svelte";
  import Chooser from "./prompt/Chooser.svelte";
  import Notice from "./prompt/Notice.svelte";
  import Prompt from "./prompt/Prompt.svelte";
  import Sheets from "./Sheets.svelte";
  import { stageFor } from "./stage";

  interface Props {
    session: Session;
    /** Takes the place of the prompt. */
    bar?: Snippet;
    /** Lies over the table. */
    children?: Snippet;
  }
  const { session, bar, children }: Props = $props();

  const table = setTable(new Table(untrack(() => session)));
  const stage = $derived(stageFor(innerWidth.current ?? 0, innerHeight.current ?? 0));
  const position = $derived(`${table.state.version}:${table.state.seat}`);
  const over = $derived(table.state.is_over);

  $effect.pre(() => {
    table.phone = stage.phone;
  });
  $effect.pre(() => {
    if (position) untrack(() => table.picker.cancel());
  });
  $effect(() => {
    if (over) table.sheet = { kind: "scores" };
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== "Escape") return stepThroughMoves(event);
    if (table.sheet) table.sheet = null;
    else table.picker.cancel();
    table.inspector.hide();
  }

  function onclick(event: MouseEvent) {
    const onControl = event.composedPath().some((node) => node instanceof HTMLButtonElement);
    if (!onControl && event.detail < 2 && !session.busy) table.picker.cancel();
  }
</script>

<svelte:window {onkeydown} {onclick} />

<div
  class="stage"
  style:width="{stage.width}px"
  style:height="{stage.height}px"
  style:scale={stage.scale}
>
  <div class="layout" inert={!!table.sheet}>
    {#if bar}{@render bar()}{:else}<Prompt />{/if}
    {#if table.phone}<Phone tools={!bar} />{:else}<Desktop />{/if}
    <Chooser />
  </div>
  <Motion />
  {@render children?.()}
  <Help />
  <Sheets />
  <Inspection />
  <Notice />
</div>

<style>
  .stage {
    position: fixed;
    top: 0;
    left: 0;
    overflow: clip;
    transform-origin: 0 0;
  }
  .layout {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
