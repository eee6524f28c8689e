<!-- How the game stands, or how it ended, and where to go from there. -->
<script lang="ts">
  import { addresses } from "../../addresses";
  import { myClub } from "../../club/myClubs.svelte";
  import DealButtons from "../../deals/DealButtons.svelte";
  import Outcome from "../../deals/Outcome.svelte";
  import Milestones from "../../ending/Milestones.svelte";
  import NextLevel from "../../ending/NextLevel.svelte";
  import { t } from "../../language/language.svelte";
  import Rematch from "../../online/Rematch.svelte";
  import { rematchOffer } from "../../online/rematch.svelte";
  import SeatAvatar from "../../pieces/SeatAvatar.svelte";
  import { getTable } from "../../play/table.svelte";
  import ReviewLink from "../../review/ReviewLink.svelte";
  import Icon from "../../ui/Icon.svelte";
  import NextChallenge from "../../voyage/NextChallenge.svelte";
  import Scores from "./Scores.svelte";

  /** While the score is being counted up, how many of its lines have been. */
  const { counted = null }: { counted?: number | null } = $props();

  const table = getTable();
  const untold = $derived(counted !== null);
  const narrow = $derived(table.stage.width < 620);
  const over = $derived(table.state.is_over);
  const ending = $derived(table.view.voyage.ending ?? "spes");
  const offer = $derived(rematchOffer(table.session.state!, table.session.people));
  const { options } = $derived(table.session.state!);
  const club = $derived(myClub(options.club));
  let section: HTMLElement;

  // The count may have scrolled the winner out of sight.
  $effect(() => {
    if (!untold) section.scrollTop = 0;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  class={{ narrow }}
  style:--players={Math.max(2, table.view.seats)}
  aria-label={t("scores-region")}
  tabindex="0"
  data-testid={untold ? "counting" : over ? "final-scores" : "scores-so-far"}
  bind:this={section}
>
  {#if over}
    <div class="verdict row">
      {#if ending === "spes"}
        <span class="spes"><Icon id="spes" /></span>
      {:else if untold || !table.winners.length}
        <Icon id="ravager" />
      {:else}
        <!-- Beside the verdict, a Ravager's face would pass for the winner's. -->
        <SeatAvatar seat={table.winners[0]} size={narrow ? 48 : 72} />
      {/if}
      <div>
        <h3 id="verdict" class={{ untold }}>{table.verdict}</h3>
        <p>
          <span class={{ untold }}>{table.verdictReason}</span>
          {t("scores-ending", { ending })}
        </p>
        {#if offer}<p class="offer" role="status">{t("rematch-banner", { offer })}</p>{/if}
      </div>
    </div>
    <div class={{ untold }}><Milestones /></div>
  {/if}
  <div class={{ untold }}><Outcome /></div>
  <Scores {counted} />
</section>
{#if over}
  <footer class={{ untold, wraps: table.stage.layout !== "sideways" }}>
    {#if options.challenge}<NextChallenge />{:else}<NextLevel />{/if}
    <div class="ways row">
      <ReviewLink />
      {#if !options.challenge}<Rematch />{/if}
      <DealButtons />
      <button class="button quiet" onclick={() => (table.sheet = null)}>
        {t("scores-see-table")}
      </button>
      {#if club}
        <a class="button quiet" href={addresses.club(club.id)}>{t("club-back")}</a>
      {:else}<a class="button quiet" href={addresses.home}>{t("prompt-new-game")}</a>{/if}
    </div>
    {#if options.rated && table.session.own}<p class="remark">{t("club-rematch-unrated")}</p>{/if}
  </footer>
{/if}

<style>
  section {
    --t: 54px;
    --column: 124px;
    --foot: 6px;
    width: max(548px, 240px + var(--players) * 130px);
    min-width: 100%;
    max-width: 100%;
    padding: 0 14px var(--foot);
    overflow: hidden auto;
    border-radius: 8px;
    font-size: 16px;
    scrollbar-width: thin;
  }
  .verdict {
    --s: 72px;
    justify-content: center;
    gap: 18px;
    max-width: 680px;
    margin: 14px auto 16px;
  }
  .spes {
    border-radius: 50%;
    box-shadow: 0 0 16px 2px #5ff0e699;
  }
  h3 {
    font: 700 2.2em/1.1 var(--display);
    color: var(--gold);
    overflow-wrap: anywhere;
    transform-origin: 0;
    transition: scale 0.45s cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .untold {
    opacity: 0;
  }
  h3.untold {
    scale: 0.6;
  }
  p {
    color: var(--soft);
  }
  .offer {
    font-weight: 600;
    color: var(--gold);
  }
  footer {
    display: grid;
    gap: 8px;
  }
  /* The buttons wrap, unless the screen is so low that they must widen the sheet instead. */
  .wraps {
    contain: inline-size;
  }
  .remark {
    text-align: center;
  }
  .ways {
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  .ways > :global(.button) {
    flex: 1 0 130px;
    padding: 0 10px;
  }

  .narrow {
    --t: 50px;
    --column: min(84px, 240px / var(--players));
    --foot: 0px;
    width: 400px;
    padding: 0;
    font-size: 13px;
  }
  .narrow .verdict {
    --s: 48px;
    gap: 12px;
    padding: 0 12px;
  }
  .narrow h3 {
    font-size: 24px;
  }
</style>
