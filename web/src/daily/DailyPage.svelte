<!-- Today's deal, and the player's streak and last days. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { backend } from "../backend";
  import { keepFresh } from "../club/keepFresh";
  import Lineup from "../deals/Lineup.svelte";
  import Masthead from "../deals/Masthead.svelte";
  import { MyProgress } from "../deals/myProgress.svelte";
  import { startDeal } from "../deals/startDeal";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t, text } from "../language/language.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import Card from "../ui/Card.svelte";
  import Page from "../ui/Page.svelte";
  import { noonOf, weekUntil } from "./days";
  import Result from "./Result.svelte";
  import { today } from "./today.svelte";
  import { dailyTries } from "./tries";
  import Week from "./Week.svelte";
  import { parFact } from "./words";

  const REFRESH_MS = 60_000;

  const progress = new MyProgress();
  const creator = new TableCreator();
  const date = $derived(today());
  const tries = $derived(dailyTries(progress.entries ?? []));
  const first = $derived(tries.get(date));
  const par = $derived(parFact(date));
  /** The dates whose first tries can still be played, or undefined until that is known. */
  let inPlay = $state.raw<string[]>();

  const play = (date: string) =>
    creator.start((passphrase) => startDeal({ kind: "daily", date }, passphrase));

  async function refresh(date: string) {
    await progress.load();
    const unfinished = weekUntil(date).filter((day) => tries.has(day) && !tries.get(day)!.game);
    // The progress tells of a backend that does not answer.
    inPlay = await Promise.all(unfinished.map(backend.deals.tryInPlay)).then(
      (tables) => unfinished.filter((_, n) => tables[n]),
      () => inPlay ?? unfinished,
    );
  }

  $effect(() => {
    const day = date;
    return keepFresh(() => refresh(day), REFRESH_MS);
  });
</script>

<Page>
  <Masthead title={t("daily-title")}>{t("daily-about")}</Masthead>
  <ActionError action={progress} />
  {#if inPlay && progress.entries}
    <div class="columns">
      <div>
        <Card title={t("daily-day", { date: noonOf(date) })}>
          <div class="today">
            {#if first?.game}<Result {tries} {date} game={first.game} />
            {:else}
              <div class="row"><Lineup kinds={["human"]} size={56} /></div>
              {#if par}<p class="par" aria-live="polite">{text(par)}</p>{/if}
              {#if first && !inPlay.includes(date)}<p>{t("daily-no-score-about")}</p>{/if}
            {/if}
            {#if first && inPlay.includes(date)}
              <a class="button large" href={addresses.table(first.table)}>{t("daily-go-on")}</a>
            {:else}
              <button
                class={["button", first ? "quiet" : "large"]}
                disabled={creator.starting}
                onclick={() => play(date)}
              >
                {first ? t("daily-practise") : t("daily-play")}
              </button>
            {/if}
            <ActionError action={creator} />
          </div>
          <p class="remark">{t("daily-first-try")} {t("daily-par-about")}</p>
        </Card>
      </div>
      <div><Week {tries} {date} {inPlay} busy={creator.starting} onplay={play} /></div>
    </div>
  {/if}
</Page>

<style>
  .today {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    padding: 8px 0 4px;
    text-align: center;
  }
  .row {
    justify-content: center;
  }
  .par {
    font: 700 28px/1.2 var(--display);
    color: var(--gold);
  }
  .large {
    min-height: 52px;
    font-size: 20px;
  }
</style>
