<!-- The frame in which the guide speaks. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";

  interface Props {
    title: string;
    /** Where in the lesson this is. */
    step?: { index: number; of: number; part: string };
    onleave?: () => void;
    element?: HTMLElement;
    children: Snippet;
    buttons?: Snippet;
  }
  let { title, step, onleave, element = $bindable(), children, buttons }: Props = $props();

  const table = getTable();
</script>

<section
  bind:this={element}
  class={["framed", table.stage.layout, { phone: table.phone }]}
  aria-label={t("guide")}
  data-testid={step ? "guide" : "guide-ending"}
  data-step={step?.index}
  data-keep-visible
>
  {#if step}<div
      class="progress painted"
      style:--done="{(100 * (step.index + 1)) / step.of}%"
    ></div>{/if}
  <header class="row">
    <b class="caption"><Label text={title} /></b>
    <span class="caption count">{step?.part}</span>
    {#if onleave}
      <button class="leave row" aria-label={t("guide-leave-label")} onclick={single(onleave)}>
        {t("guide-leave")}<Icon id="close" size={10} />
      </button>
    {/if}
  </header>
  <div class="body">
    <div class="words" aria-live="polite">{@render children()}</div>
    {#if buttons}<div class="turn">{@render buttons()}</div>{/if}
  </div>
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    min-height: 146px;
    padding: 3px 14px 10px;
    overflow: clip;
    border-radius: 10px;
    font-size: 18px;
    line-height: 1.25;
    background: linear-gradient(120deg, #0a4a52, #0d2350 75%);
    box-shadow:
      inset 0 0 0 2px var(--pointer),
      0 0 18px #3ff5d844;
  }
  .phone {
    min-height: 126px;
    padding: 3px 10px 6px;
    border-radius: 0;
    font-size: 16px;
    line-height: 1.2;
    box-shadow: inset 0 -2px 0 var(--pointer);
  }
  .tablet,
  .sideways {
    min-height: 94px;
  }
  .tablet {
    padding-inline: 14px;
    font-size: 18px;
  }
  .progress {
    position: absolute;
    inset: 0 0 auto;
    height: 5px;
    background: linear-gradient(90deg, var(--pointer) var(--done), #ffffff22 0);
  }
  .phone .progress {
    height: 3px;
  }
  header {
    gap: 10px;
    height: 32px;
  }
  .phone header {
    height: 24px;
  }
  b.caption {
    min-width: 0;
    font-size: 13px;
    color: var(--pointer);
  }
  .count {
    flex: 1;
    color: var(--soft);
  }
  /* The target is taller than its row. */
  .leave {
    flex: none;
    z-index: 1;
    align-self: start;
    align-items: start;
    height: 44px;
    margin: -3px -10px 0 0;
    padding: 12px 10px 0 14px;
    font: 700 13px/12px var(--body);
    color: var(--soft);
    outline-offset: -4px;
  }
  .phone .leave {
    padding-top: 9px;
  }
  .body {
    display: flex;
    flex: 1;
    gap: 10px;
  }
  .words {
    --s: 1.05em;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 4px;
  }
  .turn {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 4px;
    width: 92px;
    padding-top: 10px;
  }
  .phone .turn {
    width: 70px;
  }
  .tablet .turn,
  .sideways .turn {
    flex-direction: row;
    align-items: end;
    width: auto;
  }
  .turn :global(button) {
    min-width: 70px;
    padding: 0;
  }
  .turn :global(button:not(.quiet)) {
    color: var(--ink);
    background: var(--pointer);
  }
</style>
