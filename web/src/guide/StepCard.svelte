<!-- One step of the lesson. While it shows, the table offers only the move that it asks for. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import Words from "../pieces/Words.svelte";
  import { tabOf } from "../play/pieces";
  import { getTable } from "../play/table.svelte";
  import Icon from "../ui/Icon.svelte";
  import type { Lesson } from "./lesson.svelte";
  import Spotlight from "./Spotlight.svelte";

  const { lesson }: { lesson: Lesson } = $props();

  const table = getTable();
  const watching = $derived(table.playback.trailing);
  const step = $derived(lesson.step!);
  const { task } = $derived(lesson);
  const chapters = $derived([...new Set(lesson.steps.map(({ chapter }) => chapter))]);
  const offer = $derived(table.state.moves.find(({ move }) => move === task?.move));
  const reading = $derived(!watching && !task);
  /** The piece to press next. A move that has a button is made with that. */
  const piece = $derived(offer?.button ? undefined : offer?.picks[table.picker.picks.length]);
  /** A narrow prompt's button is too wide to miss, and an arrow would hide the words above it. */
  const button = $derived(offer && !table.narrow ? `button:${offer.move}` : undefined);
  const target = $derived(table.picker.choices.length ? undefined : (piece ?? button));
  const spots = $derived(!task || task === step.tasks[0] ? step.spots : []);
  let card = $state<HTMLElement>();

  $effect.pre(() => {
    // The last step hands the game over.
    if (lesson.isLast) return;
    const move = task?.move;
    table.guidance = {
      allows: (offered) => offered.move === move,
      reason: task
        ? `The rules allow this, but the lesson has another move in mind. ${task.ask}`
        : "Read the lesson’s step, and press Next.",
    };
    return () => (table.guidance = null);
  });

  $effect(() => {
    if (!offer) return;
    table.pointed = piece ? [piece] : [];
    table.pointedMove = offer.move;
    return () => {
      table.pointed = [];
      table.pointedMove = null;
    };
  });

  // The table turns to a piece that is pointed at. If that needs no tab, a spot may have it.
  $effect(() => {
    const [spot] = spots;
    const free = !piece || !tabOf(piece, table.near.seat);
    if (spot && free && !watching) untrack(() => table.reveal(spot));
  });

  function takeFocus(next: HTMLElement) {
    const elsewhere = document.activeElement?.closest("aside, dialog, input");
    if (!elsewhere && matchMedia("(hover: hover)").matches) next.focus({ preventScroll: true });
  }

  /** For someone who plays by the keys, the focus goes on to what the next step asks for. */
  async function turn(by: 1 | -1, { detail }: MouseEvent) {
    lesson.turn(by);
    if (detail) return;
    await tick();
    await tick();
    document.querySelector<HTMLElement>("[data-testid=guide-next], [data-move]")?.focus();
  }
</script>

<section
  bind:this={card}
  class={[table.stage.layout, { phone: table.phone }]}
  aria-label="Lesson"
  data-testid="guide"
  data-step={lesson.index}
>
  <div class="progress" style:--done="{(100 * (lesson.index + 1)) / lesson.steps.length}%"></div>
  <header class="row">
    <b class="caption">{step.chapter}</b>
    <span class="caption count">
      Part {chapters.indexOf(step.chapter) + 1} of {chapters.length}
    </span>
    <button
      class="leave row"
      aria-label="Leave the lesson"
      onclick={() => lesson.setMode("paused")}
    >
      Leave<Icon id="close" size={10} />
    </button>
  </header>
  <div class="body">
    <div class="words" aria-live="polite">
      {#if watching}
        <p class="watch">Watch what happens…</p>
      {:else}
        {#key step}<p><Words words={step.words} spelled /></p>{/key}
        {#key task}{#if task}<p class="task"><span class="ring"></span>{task.ask}</p>{/if}{/key}
      {/if}
    </div>
    {#if reading}
      <div class="turn">
        {#if lesson.canGoBack}
          <button class="button quiet" onclick={(event) => turn(-1, event)}>Back</button>
        {/if}
        <button
          class="button next"
          data-testid="guide-next"
          onclick={(event) => turn(1, event)}
          {@attach takeFocus}
        >
          {lesson.isLast ? "Play on" : "Next"}
        </button>
      </div>
    {/if}
  </div>
</section>
{#if !watching}<Spotlight {spots} {target} beside={card} dim={reading} />{/if}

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
    font-size: 13px;
    color: var(--pointer);
  }
  .count {
    flex: 1;
    color: var(--soft);
  }
  /* The target is taller than its row. */
  .leave {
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
  p {
    animation: appear 0.3s;
  }
  .watch {
    color: var(--soft);
  }
  .task {
    display: flex;
    align-items: center;
    gap: 8px;
    font-weight: 700;
    color: var(--pointer);
  }
  /* The same ring as on the piece that the task speaks of. */
  .ring {
    flex: none;
    width: 0.95em;
    height: 0.95em;
    border: 4px double;
    border-radius: 5px;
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
  .turn button {
    min-width: 70px;
    padding: 0;
  }
  .next {
    color: var(--ink);
    background: var(--pointer);
  }
</style>
