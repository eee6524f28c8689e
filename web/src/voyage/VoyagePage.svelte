<!-- The voyage of challenges. One of them lies open: beside the chart, or on a phone over it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { addresses, challengeInAddress } from "../addresses";
  import type { OwnTable } from "../api/types";
  import { backend } from "../backend";
  import { keepFresh } from "../club/keepFresh";
  import Masthead from "../deals/Masthead.svelte";
  import { MyProgress } from "../deals/myProgress.svelte";
  import { startDeal } from "../deals/startDeal";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t, text } from "../language/language.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import Card from "../ui/Card.svelte";
  import { replaceAddress } from "../ui/history";
  import Modal from "../ui/Modal.svelte";
  import Page from "../ui/Page.svelte";
  import Brief from "./Brief.svelte";
  import { voyage } from "./challenges.svelte";
  import Chart from "./Chart.svelte";
  import Stars from "./Stars.svelte";
  import { bestGrades, MOST_STARS, nextChallenge, starsOf } from "./stars";
  import type { Challenge } from "./types";

  const REFRESH_MS = 60_000;
  /** Games that are not over come first in the list. */
  const GAMES_SEARCHED = 50;

  const progress = new MyProgress();
  const creator = new TableCreator();
  const wide = new MediaQuery("width >= 960px");
  let chosen = $state(challengeInAddress());
  let games = $state.raw<OwnTable[]>([]);

  const challenges = $derived(progress.entries && voyage.challenges);
  const grades = $derived(bestGrades(progress.entries ?? []));
  const next = $derived(nextChallenge(challenges ?? [], grades));
  const open = $derived(
    challenges?.find(({ id }) => id === chosen) ??
      (wide.current ? (next ?? challenges?.at(-1)) : undefined),
  );

  const inPlay = ({ id }: Challenge) =>
    games.find(
      (game) => game.options?.challenge === id && !game.is_over && !game.seats[0].resigned,
    );

  const play = ({ id }: Challenge) =>
    creator.start((passphrase) => startDeal({ kind: "challenge", id }, passphrase));

  async function refresh() {
    voyage.load();
    // The progress tells of a backend that does not answer.
    games = await backend.tables(0, GAMES_SEARCHED).catch(() => games);
    await progress.load();
  }

  $effect(() => replaceAddress(addresses.voyage(chosen ?? undefined)));

  onMount(() => keepFresh(refresh, REFRESH_MS));
</script>

{#snippet details(challenge: Challenge)}
  {const game = $derived(inPlay(challenge))}
  <Brief {challenge} earned={grades.get(challenge.id) ?? 0} />
  <div class="actions">
    {#if game}<a class="button" href={addresses.table(game.id)}>{t("home-resume")}</a>{/if}
    <button
      class={["button", { quiet: game }]}
      disabled={creator.starting}
      onclick={() => play(challenge)}
    >
      {game || grades.has(challenge.id) ? t("challenges-again") : t("challenges-play")}
    </button>
  </div>
  <ActionError action={creator} />
{/snippet}

<Page>
  <Masthead title={t("challenges-title")}>{t("challenges-about")}</Masthead>
  <ActionError action={progress.error ? progress : voyage} />
  {#if challenges}
    <div class={["voyage", { wide: wide.current }]}>
      <section class="glass">
        <p class="total row">
          <span aria-hidden="true"><Stars lit={1} of={1} size={20} /></span>
          {t("challenges-stars-of", {
            n: starsOf(challenges, grades),
            of: challenges.length * MOST_STARS,
          })}
        </p>
        <Chart {challenges} {grades} {next} {open} onchoose={({ id }) => (chosen = id)} />
      </section>
      {#if open && wide.current}
        <div class="open" aria-live="polite">
          <Card title={text(open.title)}>{@render details(open)}</Card>
        </div>
      {/if}
    </div>
  {/if}
</Page>
{#if open && !wide.current}
  <Modal title={text(open.title)} width={480} onclose={() => (chosen = null)}>
    {@render details(open)}
  </Modal>
{/if}

<style>
  .wide {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 400px;
    align-items: start;
    gap: inherit;
  }
  section {
    padding: 14px clamp(8px, 1.4vw, 20px) 0;
    border-radius: 14px;
  }
  .total {
    gap: 8px;
    margin: 0 4px 18px;
    font-size: 18px;
    font-weight: 700;
  }
  .total span {
    display: flex;
  }
  .open {
    position: sticky;
    top: 12px;
  }
  .actions {
    margin-top: 10px;
  }
  .actions > .button {
    min-height: 48px;
    font-size: 18px;
  }
</style>
