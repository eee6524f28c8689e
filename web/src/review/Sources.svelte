<!-- Where each player's VP came from, as bars. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import { sheetRows } from "../play/scoreRows";
  import { getTable } from "../play/table.svelte";
  import Source from "../table/sheets/Source.svelte";
  import Icon from "../ui/Icon.svelte";
  import { getReplay } from "./replay.svelte";

  const table = getTable();
  const replay = getReplay();
  const players = $derived(replay.final.view.players.filter(({ role }) => role !== "neutral"));
  const rows = $derived(
    sheetRows(players).toSorted((a, b) => Math.max(...b.points) - Math.max(...a.points)),
  );
  const most = $derived(Math.max(...rows.flatMap(({ points }) => points.map(Math.abs))));
</script>

<table data-testid="sources">
  <thead>
    <tr>
      <th scope="col" class="caption">{t("review-vp-from")}</th>
      {#each players as { seat } (seat)}
        <th scope="col" class={table.faction(seat)}>
          <div class="row">
            <Icon id={table.faction(seat)} size={11} /><span class="clip">{table.name(seat)}</span>
          </div>
          {#if replay.final.seats.at(seat)?.resigned}<small>{t("review-resigned")}</small>{/if}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { source, label, points } (source)}
      <tr>
        <th scope="row"><Source {source} {label} /></th>
        {#each points as vp, seat (seat)}
          <td class={[table.faction(seat), { loss: vp < 0, nothing: !vp }]}>
            {vp < 0 ? `−${-vp}` : vp || "·"}
            <span class="painted" style:width="{(100 * Math.abs(vp)) / most}%"></span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{t("review-total")}</th>
      {#each players as { seat, vp } (seat)}<td>{vp}</td>{/each}
    </tr>
  </tfoot>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 5px 2px;
    text-align: left;
  }
  thead th {
    font-size: 13px;
    color: var(--p, var(--muted));
  }
  thead .caption {
    width: 116px;
    font-size: 11px;
  }
  .row {
    gap: 3px;
  }
  tbody tr {
    border-top: 1px solid #7f8cff30;
  }
  tbody th {
    font-size: 13px;
    font-weight: 500;
    color: var(--soft);
  }
  td {
    font-weight: 700;
  }
  td span {
    display: block;
    height: 5px;
    margin-top: 1px;
    border-radius: 3px;
    background: var(--p);
  }
  .loss {
    --p: var(--ravager);
    color: #ff98a2;
  }
  .nothing {
    color: var(--muted);
  }
  tfoot {
    border-top: 2px solid #8b95d8;
    font-size: 17px;
  }
</style>
