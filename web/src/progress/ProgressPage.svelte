<!-- A player's progress, as plots. -->
<script lang="ts">
  import { keepFresh } from "../club/keepFresh";
  import Masthead from "../deals/Masthead.svelte";
  import { MyProgress } from "../deals/myProgress.svelte";
  import Record from "../home/Record.svelte";
  import { t } from "../language/language.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import Card from "../ui/Card.svelte";
  import Page from "../ui/Page.svelte";
  import Segments from "../ui/Segments.svelte";
  import Done from "./Done.svelte";
  import { reviews, scoredGames } from "./measures";
  import Mistakes from "./Mistakes.svelte";
  import Scores from "./Scores.svelte";
  import Sources from "./Sources.svelte";
  import Trend from "./Trend.svelte";

  const REFRESH_MS = 60_000;

  const progress = new MyProgress();
  const entries = $derived(progress.entries ?? []);
  const games = $derived(scoredGames(entries));
  // Scores fall as players are added, so each count has its own plots.
  const counts = $derived([...new Set(games.map(({ players }) => players))].sort());
  let chosen = $state<number>();
  const count = $derived(chosen ?? games.at(-1)?.players);
  const alike = $derived(games.filter(({ players }) => players === count));
  const reviewed = $derived(reviews(entries));
  const costs = $derived(
    reviewed.map(({ time, cost, turns }) => ({
      value: cost / turns,
      reading: t("progress-review", { date: new Date(time), cost: cost / turns, turns }),
    })),
  );

  $effect(() => keepFresh(() => progress.load(), REFRESH_MS));
</script>

<Page>
  <Masthead title={t("progress-title")}>{t("progress-about")}</Masthead>
  <ActionError action={progress} />
  {#if progress.entries}
    <Done {entries} />
    <div class="columns">
      <div>
        <Card title={t("progress-scores")}>
          {#if counts.length > 1}
            <Segments
              legend={t("new-players")}
              options={counts.map((n) => ({ value: n, name: t("progress-count", { n }) }))}
              bind:value={() => count, (value) => (chosen = value)}
            />
          {/if}
          {#if alike.length}
            {#key count}<Scores games={alike} />{/key}
          {:else}<p class="remark">{t("progress-no-games")}</p>{/if}
        </Card>
        {#if alike.length}<Card title={t("progress-sources")}><Sources games={alike} /></Card>{/if}
      </div>
      <div>
        <Card title={t("progress-costs")}>
          {#if costs.length}
            <Trend
              name={t("progress-costs")}
              dots={costs}
              steps={[0.5, 1, 2, 5]}
              fromZero
              colour="pink"
            >
              {t("progress-costs-about")}
            </Trend>
          {:else}<p class="remark">{t("progress-no-reviews")}</p>{/if}
        </Card>
        {#if costs.length}
          <Card title={t("progress-mistakes")}><Mistakes reviews={reviewed} /></Card>
        {/if}
        <Record finished={games.length} />
      </div>
    </div>
  {/if}
</Page>
