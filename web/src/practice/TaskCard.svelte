<!-- The frame that sets an attempt's task, and tells how it went. -->
<script lang="ts">
  import { type Snippet, tick } from "svelte";
  import { t } from "../language/language.svelte";
  import Label from "../pieces/Label.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Attempt } from "./attempt.svelte";

  interface Props {
    attempt: Attempt;
    title: string;
    note: string;
    /** Whether the verdict is good news, if there is one. */
    right?: boolean;
    /** Whether the words are many, and the buttons only two. */
    wordy?: boolean;
    onleave: () => void;
    children: Snippet;
    buttons: Snippet;
  }
  const { attempt, title, note, right, wordy, onleave, children, buttons }: Props = $props();

  const table = getTable();
  const phase = $derived(attempt.showsAnswer ? "answer" : attempt.verdict ? "verdict" : "task");

  /** Takes the focus for a verdict, and whenever the button that had it has gone. */
  function takeFocus(card: HTMLElement) {
    const news = phase === "verdict";
    tick().then(() => {
      if (news || document.activeElement === document.body) card.focus({ preventScroll: true });
    });
  }
</script>

<section
  class={[
    "framed",
    table.stage.layout,
    { phone: table.phone, wordy, right, wrong: right === false },
  ]}
  aria-label={title}
  data-testid="task"
  data-phase={phase}
  data-keep-visible
  tabindex="-1"
  {@attach takeFocus}
>
  <header class="row">
    <b class="caption"><Label text={title} /></b>
    <span class="caption note"><Label text={note} /></span>
    <button class="leave row" onclick={single(onleave)}>
      {t("practice-leave")}<Icon id="close" size={10} />
    </button>
  </header>
  <div class="body">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="words" tabindex="0" aria-live="polite">
      {#if attempt.judging}<p class="judging">{t("practice-judging")}</p>
      {:else}{@render children()}{/if}
    </div>
    <div class="buttons">{@render buttons()}</div>
  </div>
</section>

<style>
  section {
    --edge: var(--pointer);
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    min-height: 84px;
    padding: 3px 12px 9px;
    border-radius: 10px;
    outline: 0;
    font-size: 16px;
    line-height: 1.25;
    background: linear-gradient(120deg, #0a4a52, #0d2350 75%);
    box-shadow: inset 0 0 0 2px var(--edge);
  }
  .right {
    --edge: #8ff0a4;
    background: linear-gradient(120deg, #0f5230, #0d2350 75%);
  }
  .wrong {
    --edge: var(--gold);
    background: linear-gradient(120deg, #4d3a12, #0d2350 75%);
  }
  .phone {
    min-height: 0;
    padding: 2px 8px 7px;
    border-radius: 0;
    font-size: 15px;
    line-height: 1.2;
    box-shadow: inset 0 -2px 0 var(--edge);
  }
  header {
    flex: none;
    gap: 10px;
    height: 28px;
  }
  .caption {
    min-width: 0;
    color: var(--soft);
  }
  b.caption {
    font-size: 13px;
    color: var(--edge);
  }
  /* The target is taller than its row. */
  .leave {
    flex: none;
    height: 40px;
    margin: -12px -8px 0 auto;
    padding: 12px 8px 0 12px;
    font: 700 13px/1 var(--body);
    color: var(--soft);
    outline-offset: -4px;
  }
  .body {
    display: flex;
    flex-direction: column;
    gap: 6px 10px;
    min-height: 0;
  }
  /* Until the turn ends, the table needs the room. */
  [data-phase="task"] .body,
  .wordy.desktop .body,
  :is(.tablet, .sideways) .body {
    flex-direction: row;
    align-items: start;
  }
  .words {
    --s: 1.1em;
    flex: 1 1 auto;
    align-self: stretch;
    min-width: 0;
    overflow: hidden auto;
    border-radius: 4px;
    scrollbar-width: thin;
  }
  .wordy .words {
    font-size: 15px;
  }
  .phone .words {
    max-height: calc(min(168px, 21vh) * var(--type));
  }
  .words :global(h2) {
    font: 700 1.07em/1.25 var(--body);
  }
  .words :global(p) {
    color: var(--soft);
  }
  .judging {
    line-height: 40px;
  }
  .buttons {
    display: flex;
    flex: none;
    gap: 6px;
  }
  .wordy:not(.upright) .buttons {
    flex-direction: column;
  }
  .buttons > :global(.button) {
    flex: 1 1 auto;
    min-width: 40px;
    padding: 0 10px;
    font-size: 14px;
  }
</style>
