<!-- A first try's score, and the way to share it. Where it is `brief`, the score is shown already. -->
<script lang="ts">
  import ShareSheet from "../deals/ShareSheet.svelte";
  import type { GameFinished } from "../deals/types";
  import { t, text } from "../language/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import Squares from "./Squares.svelte";
  import { type DailyTry, runUntil } from "./tries";
  import { parFact, pastedResult } from "./words";

  interface Props {
    tries: Map<string, DailyTry>;
    date: string;
    game: GameFinished;
    brief?: boolean;
  }
  const { tries, date, game, brief = false }: Props = $props();

  const { hinted } = $derived(tries.get(date)!);
  const streak = $derived(runUntil(tries, date));
  const par = $derived(parFact(date, game.score));
  const facts = $derived([
    par && text(par),
    !brief && (game.won ? t("daily-beat-hal") : t("games-hal-won")),
    hinted && t("daily-hinted"),
    brief && t("daily-streak", { n: streak }),
  ]);
  let sharing = $state(false);
</script>

{#if !brief}
  <p class="score row">
    <Icon id="vp-star" size={44} /><span class="num" aria-hidden="true">{game.score}</span>
    <span class="unseen">{t("n-vp", { n: game.score })}</span>
  </p>
{/if}
<p class="facts" data-testid="daily-result">{facts.filter(Boolean).join(" · ")}</p>
<Squares {game} keyed={!brief} />
<button class="button" aria-haspopup="dialog" onclick={() => (sharing = true)}>
  <Icon id="share" />{t("daily-share")}
</button>
{#if sharing}
  <ShareSheet
    title={t("daily-share")}
    value={pastedResult(date, game, hinted, streak)}
    onclose={() => (sharing = false)}
  >
    <p class="remark">{t("daily-share-about")}</p>
    <Squares {game} keyed />
  </ShareSheet>
{/if}

<style>
  .score {
    --num: 52px;
    justify-content: center;
    gap: 10px;
    color: var(--gold);
  }
  .facts {
    font-size: 1.1em;
    color: var(--soft);
  }
</style>
