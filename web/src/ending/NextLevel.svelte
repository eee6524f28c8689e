<!-- After a win, starts the same game against stronger opponents. -->
<script lang="ts">
  import { facts } from "../backend/facts.svelte";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { text } from "../language/language.svelte";
  import { single } from "../play/clicks";
  import { getTable } from "../play/table.svelte";
  import { levelAbove } from "./levels";
  import { levelName, startLevel } from "./startLevel";

  const table = getTable();
  const { session } = table;
  const creator = new TableCreator();
  const seat = $derived(session.people.find((held) => table.winners.includes(held)));
  const next = $derived.by(() => {
    if (seat === undefined || !session.own) return null;
    const kinds = table.state.seats.map(({ kind }) => kind);
    return levelAbove(kinds, session.own.hal_start, facts());
  });

  const start = () => startLevel(creator, session.own!, seat!, next!);

  $effect(() => {
    if (creator.error) session.error = creator.error;
  });
</script>

{#if next}
  <button class="button" disabled={creator.starting} onclick={single(start)}>
    {text(levelName(next, session.own!))}
  </button>
{/if}

<style>
  .button {
    color: var(--ink);
    background-color: var(--gold);
  }
</style>
