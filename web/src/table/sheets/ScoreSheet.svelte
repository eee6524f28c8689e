<!-- How the game stands, or how it ended, and where to go from there. -->
<script lang="ts">
  import { addresses } from "../../addresses";
  import { t } from "../../language/language.svelte";
  import Rematch from "../../online/Rematch.svelte";
  import { rematchOffer } from "../../online/rematch.svelte";
  import { getTable } from "../../play/table.svelte";
  import { sentences } from "../../play/text";
  import ReviewLink from "../../review/ReviewLink.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Scores from "./Scores.svelte";

  const table = getTable();
  const over = $derived(table.state.is_over);
  const ending = $derived(table.view.voyage.ending ?? "spes");
  const offer = $derived(rematchOffer(table.session.state!, table.session.people));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  class={{ narrow: table.stage.width < 620 }}
  style:--players={Math.max(2, table.view.seats)}
  aria-label={t("scores-region")}
  tabindex="0"
  data-testid={over ? "final-scores" : "scores-so-far"}
>
  {#if over}
    <div class="verdict row">
      <span class={ending}><Icon id={ending === "spes" ? "spes" : "ravager"} /></span>
      <div>
        <h3>{table.verdict}</h3>
        <p>{sentences(table.verdictReason, t("scores-ending", { ending }))}</p>
        {#if offer}<p class="offer" role="status">{t("rematch-banner", { offer })}</p>{/if}
      </div>
    </div>
  {/if}
  <Scores />
</section>
{#if over}
  <footer class="row">
    <ReviewLink />
    <Rematch />
    <button class="button quiet" onclick={() => (table.sheet = null)}>
      {t("scores-see-table")}
    </button>
    <a class="button quiet" href={addresses.home}>{t("prompt-new-game")}</a>
  </footer>
{/if}

<style>
  section {
    --t: 54px;
    --column: 124px;
    width: max(540px, 240px + var(--players) * 130px);
    max-width: 100%;
    padding: 0 14px 6px;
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
  }
  p {
    color: var(--soft);
  }
  .offer {
    font-weight: 600;
    color: var(--gold);
  }
  footer {
    flex-wrap: wrap;
    justify-content: center;
    gap: 8px;
  }
  footer > :global(.button) {
    flex: 1 0 130px;
    padding: 0 10px;
  }

  .narrow {
    --t: 50px;
    --column: min(84px, 240px / var(--players));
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
