<!-- A shared deal: who sent it, what they scored, and what it is. -->
<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { dailyName } from "../daily/words";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t, text } from "../language/language.svelte";
  import { msg, verbatim } from "../language/messages";
  import Rich from "../language/Rich.svelte";
  import ActionError from "../ui/ActionError.svelte";
  import Icon from "../ui/Icon.svelte";
  import Brief from "../voyage/Brief.svelte";
  import { voyage } from "../voyage/challenges.svelte";
  import Lineup from "./Lineup.svelte";
  import { lineupFacts } from "./lineupFacts";
  import { packName, type SharedDeal } from "./link";
  import { startDeal } from "./startDeal";

  const { shared }: { shared: SharedDeal } = $props();

  const creator = new TableCreator();
  const { deal, score } = $derived(shared);
  const name = $derived(shared.name.slice(0, facts()?.name_length));

  const { kinds, about } = $derived.by(() => {
    if (deal.kind === "daily") return { kinds: ["human"], about: [dailyName(deal.date)] };
    if (deal.kind === "challenge") return { kinds: [], about: [] };
    const pack = deal.pack ? [msg("home-pack", { pack: verbatim(packName(deal.pack)) })] : [];
    const about = [...lineupFacts(deal.seats, deal.hal_start, deal.advanced), ...pack];
    return { kinds: deal.seats, about };
  });
  const lacksBot = $derived(
    kinds.some((kind) => kind !== "human" && facts()?.bots.includes(kind) === false),
  );

  const challenge = $derived(
    deal.kind === "challenge" && voyage.challenges?.find(({ id }) => id === deal.id),
  );

  $effect(() => {
    if (deal.kind === "challenge") voyage.load();
  });

  const play = () =>
    creator.start((passphrase) =>
      startDeal(deal, passphrase, score === null ? null : { name, score }),
    );
</script>

{#if score !== null}
  <div class="score row" aria-hidden="true">
    <Icon id="vp-star" size={56} /><span class="num">{score}</span>
  </div>
{/if}
<h2>
  {#if score === null}
    <Rich message={name ? msg("deal-sent-by", { name }) : msg("deal-sent")} />
  {:else}
    <Rich
      message={name ? msg("deal-scored-by", { name, n: score }) : msg("deal-scored", { n: score })}
    />
  {/if}
</h2>
{#if challenge}
  <h3>{text(challenge.title)}</h3>
  <Brief {challenge} earned={0} />
{:else if kinds.length}
  <div class="row"><Lineup {kinds} size={48} /></div>
  <p class="facts">{about.map((fact) => text(fact)).join(" · ")}</p>
{/if}
{#if lacksBot}<p class="remark">{t("deal-lacks-bot")}</p>{/if}
<button class="button" disabled={creator.starting} onclick={play}>{t("deal-play")}</button>
<ActionError action={creator} />
<p class="remark">{deal.kind === "daily" ? t("daily-first-try") : t("deal-about")}</p>

<style>
  .row {
    justify-content: center;
  }
  .score {
    --num: 64px;
    gap: 12px;
    color: var(--gold);
  }
  h2 {
    font-size: 24px;
    line-height: 1.2;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  h3 {
    font: 700 20px/1.2 var(--display);
  }
  .facts {
    font-size: 17px;
    overflow-wrap: anywhere;
    color: var(--soft);
  }
  button {
    min-height: 52px;
    font-size: 20px;
  }
</style>
