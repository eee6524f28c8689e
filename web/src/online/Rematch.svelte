<!-- Offers the same seats a new game, or leads to the one that someone has offered. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import { t } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import { RematchAnswer } from "./rematch.svelte";

  const { session } = getTable();
  const answer = new RematchAnswer(session);
  const { rematch, seats } = $derived(session.state!);
  const given = $derived(session.people.map((seat) => seats[seat].rematch).find(Boolean));

  $effect(() => {
    if (answer.error) session.error = answer.error;
  });
</script>

{#if rematch && (!session.own || given === "declined")}
  <a class={["button", { quiet: given }]} href={addresses.table(rematch)}>{t("rematch-watch")}</a>
{:else if session.own}
  <button
    class={["button", { offered: rematch && !given }]}
    disabled={answer.busy}
    onclick={single(() => answer.join())}
  >
    {!rematch ? t("rematch") : given ? t("rematch-go") : t("rematch-join")}
  </button>
  {#if rematch && !given && session.people.length}
    <button class="button quiet" disabled={answer.busy} onclick={single(() => answer.decline())}>
      {t("rematch-decline")}
    </button>
  {/if}
{/if}

<style>
  .offered {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 16px #ffd76a88;
  }
</style>
