<!-- A club's open tables, and its games in play. -->
<script lang="ts">
  import type { OwnTable } from "../api/types";
  import { online } from "../backend";
  import { isPressing } from "../home/gameStatus";
  import { TableCreator } from "../home/tableCreator.svelte";
  import { t } from "../language/language.svelte";
  import { heldSeats } from "../online/seats/seats";
  import { myLook } from "../settings/look";
  import ActionError from "../ui/ActionError.svelte";
  import Card from "../ui/Card.svelte";
  import Rows from "./Rows.svelte";
  import TableRow from "./TableRow.svelte";

  const { tables }: { tables: OwnTable[] } = $props();

  /** Its error outlasts the row of a table that has just filled. */
  const sitting = new TableCreator();
  const urgency = (table: OwnTable) => +isPressing(table) + +!!heldSeats(table).length;
  /** The server puts the latest played first, which would move rows under a finger. */
  const steady = $derived(tables.toSorted((a, b) => a.id.localeCompare(b.id)));
  const open = $derived(steady.filter(({ started }) => !started));
  const playing = $derived(
    steady.filter(({ started }) => started).sort((a, b) => urgency(b) - urgency(a)),
  );

  const sit = ({ id, options }: OwnTable) =>
    sitting.start(() => online().clubs.takeSeat(options!.club!, id, myLook()));
</script>

{#snippet list(shown: OwnTable[], empty: string)}
  {#if shown.length}
    <Rows>
      {#each shown as table (table.id)}
        <TableRow {table} busy={sitting.starting} onsit={() => sit(table)} />
      {/each}
    </Rows>
  {:else}<p class="remark">{empty}</p>{/if}
{/snippet}

<Card title={t("club-open")}>
  {@render list(open, t("club-open-none"))}
  <ActionError action={sitting} />
</Card>
<Card title={t("club-playing")}>{@render list(playing, t("club-playing-none"))}</Card>
