<!-- Everyone's VP by source, and what each advanced tile pays. -->
<script lang="ts">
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

  const table = getTable();
  const over = $derived(table.state.is_over);
  const players = $derived(table.view.players.filter(({ role }) => role !== "neutral"));
  const rows = $derived(sheetRows(players));
  /** All the bars share one scale. */
  const most = $derived(Math.max(...rows.flatMap(({ points }) => points)));
  const column = ({ seat }: Player) => [
    table.faction(seat),
    { winner: table.winners.includes(seat) },
  ];
</script>

{#snippet line(source: string, label: Message, points: number[])}
  <tr>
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
  <tr class="total">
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
            {#if table.winners.includes(player.seat)}<span class="tag">
                <Label text={t("scores-winner")} />
              </span>{/if}
            {#if table.state.seats.at(player.seat)?.resigned}<small>
                {t("scores-resigned")}
              </small>{/if}
          </div>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { source, label, points } (source)}{@render line(source, label, points)}{/each}
    {@render total(
      t("scores-total"),
      players.map(({ vp }) => vp),
    )}
    {#if players.some(({ advanced_scores }) => advanced_scores.length)}
      <tr class="tiles">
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
