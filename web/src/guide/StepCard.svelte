<!-- One step of the lesson. While it shows, the table offers only the move that it asks for. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { Pointer } from "../coach/pointer.svelte";
  import { t, text } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { single } from "../play/clicks";
  import { tabOf } from "../play/pieces";
  import { getTable } from "../play/table.svelte";
  import GuideCard from "./GuideCard.svelte";
  import type { Lesson } from "./lesson.svelte";
  import Spotlight from "./Spotlight.svelte";

  const { lesson }: { lesson: Lesson } = $props();

  const table = getTable();
  const watching = $derived(table.playback.trailing);
  const step = $derived(lesson.step!);
  const { task } = $derived(lesson);
  const chapters = $derived([...new Set(lesson.steps.map(({ chapter }) => chapter.id))]);
  const part = $derived(
    t("guide-part", { n: chapters.indexOf(step.chapter.id) + 1, of: chapters.length }),
  );
  const offer = $derived(table.state.moves.find(({ move }) => move === task?.move));
  const reading = $derived(!watching && !task);
  const pointer = new Pointer(table, () => offer);
  const { piece } = $derived(pointer);
  /** The button to point at. On a narrow prompt there is none, as an arrow would hide its words. */
  const button = $derived(offer && !table.narrow ? `button:${offer.move}` : undefined);
  const target = $derived(table.picker.choices.length ? undefined : (piece ?? button));
  /** The spots to frame. They go once a piece is picked, or they would cross its preview's tags. */
  const spots = $derived(
    (!task || task === step.tasks[0]) && !table.picker.picks.length ? step.spots : [],
  );
  let card = $state<HTMLElement>();

  $effect.pre(() => {
    // The last step hands the game over.
    if (lesson.isLast) return;
    const move = task?.move;
    table.guidance = {
      allows: (offered) => offered.move === move,
      reason: task ? t("guide-other-move", { ask: task.ask }) : t("guide-read-first"),
    };
    return () => (table.guidance = null);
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

  /** Turns to another step. If a key did that, the focus goes on to what the step asks for. */
  async function turn(by: 1 | -1, { detail }: MouseEvent) {
    lesson.turn(by);
    if (detail) return;
    await tick();
    await tick();
    document.querySelector<HTMLElement>("[data-testid=guide-next], [data-move]")?.focus();
  }

  /** Ignores a held Enter, which would run through the steps. */
  const ignoreRepeat = (event: KeyboardEvent) =>
    event.repeat && event.key === "Enter" && event.preventDefault();
</script>

{#snippet buttons()}
  {#if lesson.canGoBack}
    <button class="button quiet" onclick={single((event) => turn(-1, event))}>
      {t("guide-back")}
    </button>
  {/if}
  {#if reading}<button
      class="button"
      data-testid="guide-next"
      onclick={single((event) => turn(1, event))}
      onkeydown={ignoreRepeat}
      {@attach takeFocus}
    >
      {lesson.isLast ? t("guide-play-on") : t("guide-next-step")}
    </button>{/if}
{/snippet}

<GuideCard
  title={text(step.chapter)}
  step={{ index: lesson.index, of: lesson.steps.length, part }}
  onleave={() => lesson.setMode("paused")}
  buttons={reading || (!watching && lesson.canGoBack) ? buttons : undefined}
  bind:element={card}
>
  {#if watching}
    <p class="watch">{t("guide-watch")}</p>
  {:else}
    {#key step}<p><Sentence message={step.text} spelled /></p>{/key}
    {#key task}{#if task}<p class="task"><span class="ring"></span>{text(task.ask)}</p>{/if}{/key}
  {/if}
</GuideCard>
{#if !watching}<Spotlight {spots} {target} beside={card} dim={reading} />{/if}

<style>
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
</style>
