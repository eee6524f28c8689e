<!-- After a win, starts the same game against stronger opponents. -->
<script lang="ts">
  import { backend } from "../backend";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t } from "../language/language.svelte";
  import { botName, halLevelName } from "../language/names";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import { levelAbove } from "./levels";

  const table = getTable();
  const { session } = table;
  const creator = new TableCreator();
  const seat = $derived(session.people.find((held) => table.winners.includes(held)));
  const next = $derived.by(() => {
    if (seat === undefined || !session.own) return null;
    const kinds = table.state.seats.map(({ kind }) => kind);
    return levelAbove(kinds, session.own.hal_start);
  });

  function start() {
    creator.start((passphrase) =>
      backend.nextLevel(session.id, session.token(seat!), { ...next, passphrase }),
    );
  }

  $effect(() => {
    if (creator.error) session.error = creator.error;
  });
</script>

{#if next}
  <button class="button" disabled={creator.starting} onclick={single(start)}>
    {"bot" in next
      ? t("next-level-bots", { level: botName(next.bot), n: table.state.seats.length - 1 })
      : t("next-level-hal", { level: halLevelName(next.hal_start) })}
  </button>
{/if}

<style>
  .button {
    color: var(--ink);
    background-color: var(--gold);
  }
</style>
