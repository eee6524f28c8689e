<!-- On the score sheet, how a known deal's game stands against what it is played for. -->
<script lang="ts">
  import { backend } from "../backend";
  import DailyOutcome from "../daily/DailyOutcome.svelte";
  import { text } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import GoalsOutcome from "../voyage/GoalsOutcome.svelte";
  import Panel from "./Panel.svelte";
  import { compared } from "./toBeat";

  const table = getTable();
  const { session, live } = table;
  const { to_beat, daily, challenge } = session.state!.options;

  /** Returns the person's score, or null if a bot played any of it, which only they are told. */
  async function finalScore() {
    const { id, seats, view } = session.state!;
    const seat = seats.findIndex(({ kind }) => kind === "human");
    const seen = seats[seat].stand_in ? null : view.players[seat].vp;
    if (!session.people.length) return seen;
    return backend.deals.played(id, session.token(seat)).then(
      ({ score }) => score,
      () => seen,
    );
  }

  const over = $derived(table.state.is_over);
  let score = $state<number | null>();

  $effect(() => {
    if (live && over && (to_beat || daily)) finalScore().then((found) => (score = found));
  });
</script>

{#if score !== undefined}
  {#if to_beat}
    <Panel golden={score !== null && score > to_beat.score}>
      <b data-testid="to-beat">{text(compared(to_beat, score))}</b>
    </Panel>
  {/if}
  {#if daily}<DailyOutcome date={daily} {score} />{/if}
{/if}
{#if live && challenge}<GoalsOutcome />{/if}
