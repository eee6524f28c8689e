<!-- Whose turn is on the table, the move that led here, and the viewer's next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language/language.svelte";
  import { captionOf } from "../motion/caption";
  import SeatAvatar from "../pieces/SeatAvatar.svelte";
  import Die from "../pieces/Die.svelte";
  import Label from "../pieces/Label.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { getTable } from "../play/table.svelte";
  import Grade from "./Grade.svelte";
  import { getReplay } from "./replay.svelte";

  const { children }: { children: Snippet } = $props();

  const table = getTable();
  const replay = getReplay();
  const { place, turn, next, log, analysis } = $derived(replay);
  const { seat, round } = $derived(analysis.review.stops[analysis.stopAt(place.index)]);
  const die = $derived(table.view.taken_die?.die);

  const headline = $derived.by(() => {
    if (seat === null) return table.verdict;
    if (place.better === null) {
      const you = table.isYou(seat) ? "yes" : "no";
      return t("review-whose-turn", { round, you, name: table.name(seat) });
    }
    const moves = turn?.line.length ?? 0;
    return place.better
      ? t("review-better-line-at", { n: place.better, of: moves })
      : t("review-better-line");
  });
  const told = $derived(place.index || place.better ? log.at(-1)!.lines.length : 0);
  const last = $derived(told ? captionOf(log, told) : []);
</script>

<div class={["moment row", { narrow: table.narrow }]}>
  <SeatAvatar seat={seat ?? table.winners.at(0) ?? 0} />
  <div class="text" aria-live="polite" data-testid="moment">
    <div class="row">
      <h1><Label text={headline} /></h1>
      {#if turn && place.better === null}<Grade cost={turn.cost} />{/if}
    </div>
    <div class="lines">
      {#if last.length || !next}
        <!-- The log tells it in full. -->
        <p class="last clip" title={last.map((line) => table.say(line)).join(" ")} data-abridged>
          {#each last as message, n (n)}
            {n ? " " : ""}<Sentence {message} />
          {:else}
            {place.index ? "" : t("review-game-begins")}
          {/each}
        </p>
      {/if}
      {#if next}<p class="next clip">
          <b>{t("review-next")}</b>
          <Sentence message={next.label} />
        </p>{/if}
    </div>
  </div>
  {#if die}<span data-spot="taken-die"><Die {...die} /></span>{/if}
  {@render children()}
</div>

<style>
  .moment {
    --d: 36px;
    flex: 1;
    gap: 10px;
    min-width: 0;
  }
  .text {
    flex: 1;
    min-width: 0;
  }
  .text .row {
    gap: 10px;
  }
  h1 {
    min-width: 0;
    font-size: 21px;
  }
  .lines {
    --s: 17px;
    display: flex;
    gap: 0 10px;
    height: 21px;
    font-size: 15px;
    line-height: 21px;
    color: var(--soft);
  }
  .next {
    flex: none;
    max-width: 100%;
    color: var(--text);
  }
  b {
    color: var(--pointer);
  }

  .narrow {
    flex: none;
    gap: 8px;
  }
  .narrow h1 {
    font-size: 18px;
  }
  .narrow .lines {
    --s: 15px;
    flex-direction: column;
    height: 54px;
    font-size: 13px;
    line-height: 18px;
  }
  .narrow .last {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    white-space: normal;
  }
</style>
