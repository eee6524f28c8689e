<!--
  The end of a game that was seen to end. The whole score sheet is there from the start, and only
  its paint is held back, so a screen reader has nothing to wait for and hears nothing twice.
-->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "../language/language.svelte";
  import { pace } from "../motion/speed.svelte";
  import { sheetRows } from "../play/scoreRows";
  import { getTable } from "../play/table.svelte";
  import ScoreSheet from "../table/sheets/ScoreSheet.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Arrival from "./Arrival.svelte";
  import { Ceremony } from "./ceremony.svelte";
  import { themeOf } from "./opening.svelte";
  import Overrun from "./Overrun.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const table = getTable();
  const { people } = table.session;
  const theme = themeOf(table);
  const lost = people.length > 0 && !people.some((seat) => table.winners.includes(seat));
  const ceremony = new Ceremony({
    theme,
    lines: sheetRows(table.view.players.filter(({ role }) => role !== "neutral")).length,
    verdict: lost ? "defeat" : "victory",
    stretch: pace.flight,
  });
  const { phase } = $derived(ceremony);
  const ending = table.view.voyage.ending ?? "spes";
  /** Whether the last click was spent on the ending. */
  let spent = false;

  onMount(() => ceremony.start());

  function swallow(event: Event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /** Skips on a click. The rest of a double click neither skips, nor presses what was uncovered. */
  function onclickcapture(event: MouseEvent) {
    const again = event.detail > 1;
    spent = phase !== "told" || (spent && again);
    if (spent) swallow(event);
    if (!again) ceremony.finish();
  }

  function onkeydowncapture(event: KeyboardEvent) {
    const { key, repeat, altKey, ctrlKey, metaKey } = event;
    const forBrowser = altKey || ctrlKey || metaKey || /^(Shift|F\d+)$/.test(key);
    if (phase === "told" || forBrowser) return;
    swallow(event);
    if (!repeat) ceremony.finish();
  }
</script>

<svelte:window {onclickcapture} {onkeydowncapture} />
<svelte:document onvisibilitychange={() => ceremony.finish()} />

<div class="scene painted" data-testid="ending" data-phase={phase} aria-hidden="true">
  {#if theme === "spes"}<Arrival />{:else}<Overrun />{/if}
  {#if phase === "scene"}
    <p class="words">
      <b class={theme}>{t("ending-title", { ending })}</b>{t("ending-epilogue", { ending })}
    </p>
    <p class="skip">{t("ending-skip")}</p>
  {/if}
</div>
<div class={["sheet", { waiting: phase === "scene" }]}>
  <Dialog title={t("scores-final")} describedBy="verdict" {onclose}>
    <ScoreSheet counted={phase === "told" ? null : ceremony.counted} />
  </Dialog>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 30;
  }
  .scene {
    container-type: size;
    overflow: clip;
    color: var(--text);
    background: var(--void);
    animation: appear 0.5s;
  }
  .sheet {
    transition: opacity 0.35s;
    /* A double click that skips would select a word. */
    user-select: none;
  }
  .waiting {
    opacity: 0;
  }
  p {
    position: absolute;
    inset-inline: 16px;
    text-align: center;
    text-wrap: balance;
  }
  .words {
    top: 9cqh;
    font-size: clamp(16px, 2.8cqmin, 26px);
    color: var(--soft);
    animation: rise 1s 1.3s ease-out backwards;
  }
  b {
    display: block;
    font: 700 clamp(30px, 9cqmin, 84px) / 1.15 var(--display);
    letter-spacing: 0.12em;
    text-transform: uppercase;
    overflow-wrap: anywhere;
    color: #d6fff8;
  }
  .overrun {
    color: #ff98a2;
  }
  .skip {
    inset: auto auto 14px 50%;
    width: max-content;
    max-width: 94%;
    padding: 5px 12px 6px;
    border-radius: 14px;
    font-size: 14px;
    color: var(--soft);
    background: #060718cc;
    translate: -50%;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(14px);
    }
  }
</style>
