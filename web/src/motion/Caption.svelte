<!-- Stands in for the prompt while a turn plays out: whose it is, and what is being done. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Sentence from "../pieces/Sentence.svelte";
  import { getTable } from "../play/table.svelte";
  import { recentTurns } from "../play/turns";
  import BotsTurn from "./BotsTurn.svelte";

  /** About what one large line holds. */
  const LETTERS = 105;

  const table = getTable();
  const caption = $derived(table.playback.caption ?? []);
  const who = $derived(table.who(table.view.active_seat));
  /** A bot plays too fast for sentences. Hal does not. */
  const botsTurn = $derived.by(() => {
    const { log } = table.playback;
    const turn = log.at(-1)?.by_bot && !table.solo ? recentTurns(log, 1).at(0) : undefined;
    const seat = turn?.seat ?? null;
    return turn && seat !== null && seat === log.at(-1)!.seat ? { turn, seat } : null;
  });
  const long = $derived(!botsTurn && table.say(...caption).length > LETTERS);
</script>

<div class={{ small: table.phone || long }} data-testid="caption">
  <h1 class="caption clip">
    {table.playback.betweenTurns ? t("prompt-next-turn", who) : t("prompt-turn", who)}
  </h1>
  <p>
    {#if botsTurn}<BotsTurn {...botsTurn} />{:else}
      {#each caption as message, n (n)}{n ? " " : ""}<Sentence {message} />{/each}
    {/if}
  </p>
</div>

<style>
  h1 {
    margin-bottom: 2px;
  }
  p {
    --s: 19px;
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
    min-height: calc(24px * var(--type));
    overflow: hidden;
    font-size: 17px;
    line-height: calc(24px * var(--type));
  }
  .small h1 {
    margin: 0;
  }
  .small p {
    --s: 15px;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    height: calc(36px * var(--type));
    font-size: 13px;
    line-height: calc(18px * var(--type));
  }
</style>
