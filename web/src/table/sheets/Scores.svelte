<!-- Everyone's VP by source, and what each advanced tile pays. -->
<script lang="ts">
  import { Tween } from "svelte/motion";
  import type { Player } from "../../api/types";
  import { t, text } from "../../language/language.svelte";
  import { type Message, msg } from "../../language/messages";
  import Avatar from "../../pieces/Avatar.svelte";
  import Label from "../../pieces/Label.svelte";
  import TileFace from "../../pieces/TileFace.svelte";
  import { sheetRows } from "../../play/scoreRows";
  import { getTable } from "../../play/table.svelte";
  import { signed } from "../../play/text";
  import { tellWorth } from "../../play/tileWorth";
  import Explained from "../Explained.svelte";
  import Score from "../players/Score.svelte";
  import Worth from "../players/Worth.svelte";
  import Source from "./Source.svelte";

  /** While the score is being counted up, how many of its lines have been. */
  const { counted }: { counted: number | null } = $props();

  const COUNT_MS = 260;

  const table = getTable();
  const over = $derived(table.state.is_over);
  const players = $derived(table.view.players.filter(({ role }) => role !== "neutral"));
  const rows = $derived(sheetRows(players));
  /** All the bars share one scale. */
  const most = $derived(Math.max(...rows.flatMap(({ points }) => points)));
  const column = ({ seat }: Player) => [
    table.faction(seat),
    { winner: counted === null && table.winners.includes(seat) },
  ];

  /** Follows `counted`, so that the totals run through the numbers on their way. */
  const running = Tween.of(() => counted ?? 0, { duration: COUNT_MS });
  const totals = $derived(players.map(({ vp }, n) => (counted === null ? vp : runningTotal(n))));

  function runningTotal(player: number) {
    const part = (row: number) => Math.max(0, Math.min(running.current - row, 1));
    return Math.round(rows.reduce((sum, { points }, row) => sum + points[player] * part(row), 0));
  }

  /** Returns whether the count has yet to come to a line. */
  const isAhead = (row: number) => counted !== null && row >= counted;
  const keepInSight = (row: HTMLElement) => row.scrollIntoView({ block: "nearest" });
</script>

{#snippet line(source: string, label: Message, points: number[], row = -1)}
  {const current = $derived(counted === row + 1)}
  <tr class={{ ahead: isAhead(row), current }} {@attach current && keepInSight}>
    <th scope="row"><Source {source} {label} /></th>
    {#each points as vp, n (n)}
      <td class={["num", column(players[n]), { loss: vp < 0, nothing: !vp }]}>
        {vp ? signed(vp) : "·"}
        <span class="bar" style:width="{(Math.max(0, Math.min(vp, most)) / most) * 100}%"></span>
      </td>
    {/each}
  </tr>
{/snippet}

{#snippet total(label: string, points: number[])}
  <tr class={["total", { final: over }]}>
    <th scope="row">{label}</th>
    {#each points as vp, n (n)}
      <td class={column(players[n])}>
        <div class="centred"><Score {vp} size={table.phone ? 17 : 24} /></div>
      </td>
    {/each}
  </tr>
{/snippet}

<table>
  <thead>
    <tr>
      <td></td>
      {#each players as player (player.seat)}
        <th scope="col" class={column(player)}>
          <div class="centred">
            <Avatar faction={table.faction(player.seat)} kind={table.occupant(player.seat)} /><bdi>
              {table.name(player.seat)}
            </bdi>
            {#if table.winners.includes(player.seat)}<span
                class={["tag", { untold: counted !== null }]}
              >
                <Label text={t("scores-winner")} />
              </span>{/if}
            {#if table.state.seats.at(player.seat)?.resigned}<small>
                {t("scores-resigned")}
              </small>{:else if table.state.seats.at(player.seat)?.absent}<small>
                {t("clock-scores-absent")}
              </small>{/if}
          </div>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { source, label, points }, row (source)}{@render line(
        source,
        label,
        points,
        row,
      )}{/each}
    {@render total(t("scores-total"), totals)}
    {#if players.some(({ advanced_scores }) => advanced_scores.length)}
      <tr class={["tiles", { ahead: isAhead(rows.length - 1) }]}>
        <th scope="row">{over ? t("scores-tiles-paid") : t("scores-tiles-would-pay")}</th>
        {#each players as player (player.seat)}
          <td class={column(player)}>
            <div class="lots">
              {#each player.advanced_scores as worth (worth.tile.id)}
                {const { tile } = $derived(worth)}
                <Explained
                  label={text(tile.text)}
                  about={{ kind: "tile", tile, note: tellWorth(worth) }}
                >
                  <span class="lot"><TileFace {tile} /><Worth {worth} /></span>
                </Explained>
              {/each}
            </div>
          </td>
        {/each}
      </tr>
    {/if}
    {#if !over}
      {const bonuses = $derived(players.map(({ spes_bonus }) => spes_bonus))}
      {const { ending } = $derived(table.view.voyage)}
      {#if ending === "spes"}{@render line("spes", msg("scores-goods-would-pay"), bonuses)}{/if}
      {@render total(
        t("scores-if-ended"),
        players.map(({ if_ended }) => if_ended),
      )}
      {#if !ending}{@render line("spes", msg("scores-spes-would-add"), bonuses)}{/if}
    {/if}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
    text-align: center;
  }
  th,
  td {
    padding: 6px 3px;
  }
  tbody tr {
    border-top: 1px solid #7f8cff30;
  }
  tbody th {
    font-weight: 500;
    text-align: left;
    overflow-wrap: anywhere;
    hyphens: auto;
    color: var(--soft);
  }
  thead th {
    width: var(--column);
    border-radius: 10px 10px 0 0;
    padding-inline: 0;
    font-size: 0.94em;
    vertical-align: top;
  }
  .centred {
    display: grid;
    justify-items: center;
    gap: 3px;
    overflow-wrap: anywhere;
  }
  .tag {
    max-width: var(--column);
    color: var(--ink);
    background: var(--gold);
    box-shadow: none;
  }
  small {
    color: var(--soft);
  }
  td.num {
    --num: 17px;
    padding: 7px 8px 3px;
  }
  .bar {
    display: block;
    height: 3px;
    margin: 1px auto 0;
    border-radius: 2px;
    background: var(--p);
  }
  .loss {
    color: #ff98a2;
  }
  .nothing {
    color: var(--muted);
  }
  .winner {
    background: #ffd76a26;
  }
  tbody .total {
    border-top: 2px solid #8b95d8;
  }
  .total th {
    font-size: 1.15em;
    font-weight: 700;
    color: var(--text);
  }
  .untold,
  .ahead > * {
    opacity: 0;
  }
  .ahead .bar {
    scale: 0 1;
  }
  .current {
    /* Clear of the totals, which stay at the foot. */
    scroll-margin-bottom: 44px;
    background: #7f8cff26;
  }
  .current .bar {
    transition: scale 0.26s ease-out;
  }
  /* The totals stay in sight on a sheet that scrolls. */
  .final > * {
    position: sticky;
    bottom: calc(-1 * var(--foot));
    background: #0b0f36;
    box-shadow: 0 -1px #8b95d8;
  }
  .final > .winner {
    background: #2f2d3e;
  }
  .tiles > * {
    vertical-align: top;
  }
  .lots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
  }
  .lot {
    position: relative;
    display: block;
    margin-bottom: 6px;
  }
</style>
