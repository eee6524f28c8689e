<!-- How the second tries went. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Grade from "./Grade.svelte";
  import { isMistake, isPutRight } from "./grades";
  import { getReplay } from "./replay.svelte";
  import { getRetries } from "./retries.svelte";

  const { analysis } = $derived(getReplay());
  const retries = getRetries();

  const rows = $derived(
    analysis.review.turns
      .map((turn) => ({ turn, ...retries.outcome(turn) }))
      .filter(({ turn, cost }) => isMistake(turn.cost) || cost !== undefined),
  );
  const right = $derived(
    rows.filter(({ turn, cost = Infinity }) => isPutRight(cost, turn.cost)).length,
  );
  const lost = $derived(rows.reduce((sum, { turn }) => sum + turn.cost, 0));
  const saved = $derived(
    rows.reduce((sum, { turn, cost = Infinity }) => sum + Math.max(0, turn.cost - cost), 0),
  );
  const onclose = () => (retries.showsSummary = false);
</script>

<Dialog title={t("retry-summary")} describedBy="retry-score" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section aria-label={t("retry-summary")} tabindex="0" data-testid="retry-summary">
    <p id="retry-score">
      <b>{t("retry-put-right", { right, n: rows.length })}</b>
      {t("retry-saved", {
        saved: t("review-cost", { cost: saved }),
        lost: t("review-cost", { cost: lost }),
      })}
    </p>
    <table>
      <thead>
        <tr>
          <td></td>
          <th class="caption" scope="col">{t("retry-in-the-game")}</th>
          <th class="caption" scope="col">{t("retry-best-try")}</th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { turn, cost, shown } (turn.index)}
          <tr>
            <th scope="row">{t("review-round", { round: analysis.roundAt(turn.index) })}</th>
            <td><Grade cost={turn.cost} /></td>
            <td>
              {#if cost !== undefined}<Grade {cost} />
              {:else}{shown ? t("retry-shown") : t("retry-untried")}{/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if !analysis.isComplete}<p role="status">{t("retry-more-to-come")}</p>{/if}
  </section>
  <footer class="row">
    {#if retries.untried.length}
      <button class="button" onclick={() => retries.begin(retries.untried[0])}>
        {t("retry-the-rest", { n: retries.untried.length })}
      </button>
    {/if}
    <button class={["button", { quiet: retries.untried.length }]} onclick={onclose}>
      {t("retry-back")}
    </button>
  </footer>
</Dialog>

<style>
  section {
    display: grid;
    gap: 10px;
    width: 400px;
    max-width: 100%;
    padding: 0 6px;
    overflow: hidden auto;
    font-size: 16px;
    scrollbar-width: thin;
  }
  p,
  td {
    color: var(--soft);
  }
  p b {
    display: block;
    font: 700 20px/1.3 var(--display);
    color: var(--gold);
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 6px 6px 0;
    border-bottom: 1px solid var(--line);
    text-align: start;
  }
  footer {
    gap: 8px;
  }
  .button {
    flex: 1;
  }
</style>
