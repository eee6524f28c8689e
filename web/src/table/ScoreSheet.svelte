<!-- Everyone's VP by source, and what each advanced tile pays. -->
<script lang="ts">
  import Rematch from "../online/Rematch.svelte";
  import Avatar from "../pieces/Avatar.svelte";
  import TileFace from "../pieces/TileFace.svelte";
  import { getTable } from "../play/table.svelte";
  import ReviewLink from "../review/ReviewLink.svelte";
  import Piece from "./Piece.svelte";
  import Score from "./players/Score.svelte";

  const table = getTable();
  const over = $derived(table.state.is_over);
  const players = $derived(table.view.players.filter(({ role }) => role !== "neutral"));
  const rows = $derived(
    players[0].sheet
      .map(({ source, label }, n) => ({
        source,
        label,
        points: players.map(({ sheet }) => sheet[n].vp),
      }))
      .filter(({ points }) => points.some(Boolean)),
  );
  const ENDINGS = {
    spes: "The Black Angel has reached Spes.",
    ravagers: "The Ravagers overran the voyage before Spes.",
  };
</script>

<div
  class={["sheet", { phone: table.phone }]}
  data-testid={over ? "final-scores" : "scores-so-far"}
>
  {#if over}
    <h3>{table.verdict}</h3>
    <p>{ENDINGS[table.view.voyage.ending ?? "spes"]}</p>
  {/if}
  <table>
    <thead>
      <tr>
        <td></td>
        {#each players as { seat } (seat)}
          <th scope="col" class={{ winner: table.winners.includes(seat) }}>
            <div class="who">
              <Avatar faction={table.faction(seat)} /><span>{table.name(seat)}</span>
            </div>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { source, label, points } (source)}
        <tr>
          <th scope="row">{label}</th>
          {#each points as vp, n (n)}
            <td class={["num", { loss: vp < 0, nothing: !vp, winner: table.winners.includes(n) }]}>
              {vp < 0 ? `−${-vp}` : vp || "·"}
            </td>
          {/each}
        </tr>
      {/each}
      <tr class="total">
        <th scope="row">Total</th>
        {#each players as { seat, vp } (seat)}
          <td class={{ winner: table.winners.includes(seat) }}>
            <div class="who"><Score {vp} size={table.phone ? 18 : 26} /></div>
          </td>
        {/each}
      </tr>
      {#if players.some(({ advanced_scores }) => advanced_scores.length)}
        <tr class="tiles">
          <th scope="row">
            {over ? "What each advanced tile paid" : "What each advanced tile would pay now"}
          </th>
          {#each players as { seat, advanced_scores } (seat)}
            <td>
              <div class="lots">
                {#each advanced_scores as { tile, items, cap, vp } (tile.id)}
                  <Piece
                    label="{tile.text} {vp} VP of at most {cap}"
                    about={{
                      kind: "tile",
                      tile,
                      note: `It counts ${items}, for ${vp} VP. Its cap is ${cap}.`,
                    }}
                  >
                    <TileFace {tile} /><small><b>{vp}</b> of {cap}</small>
                  </Piece>
                {/each}
              </div>
            </td>
          {/each}
        </tr>
      {/if}
    </tbody>
  </table>
</div>
{#if over}
  <footer class="row">
    <button class="button quiet" onclick={() => (table.sheet = null)}>See the table</button>
    <ReviewLink />
    <Rematch />
    <a class="button quiet" href="/">New game</a>
  </footer>
{/if}

<style>
  .sheet {
    --t: 50px;
    --column: 124px;
    min-width: 480px;
    padding: 0 14px 6px;
    overflow: hidden auto;
    font-size: 16px;
    text-align: center;
  }
  h3 {
    max-width: 680px;
    margin: auto;
    font: 700 36px/1.15 var(--display);
    color: var(--gold);
    overflow-wrap: anywhere;
  }
  p {
    margin-bottom: 14px;
    color: var(--soft);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 6px 4px;
  }
  tbody tr {
    border-top: 1px solid #7f8cff30;
  }
  tbody th {
    max-width: 230px;
    padding-right: 14px;
    font-weight: 500;
    text-align: left;
    color: var(--soft);
  }
  thead th {
    width: var(--column);
    border-radius: 10px 10px 0 0;
    vertical-align: top;
  }
  .who {
    display: grid;
    justify-items: center;
    gap: 3px;
    overflow-wrap: anywhere;
  }
  td.num {
    --num: 17px;
    padding-top: 8px;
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
  .total {
    border-top: 2px solid #8b95d8;
  }
  .total th {
    font-size: 1.2em;
    font-weight: 700;
    color: var(--text);
  }
  .tiles td {
    vertical-align: top;
  }
  .lots {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    max-width: var(--column);
    margin: auto;
  }
  footer {
    justify-content: center;
    gap: 10px;
    padding-bottom: 6px;
  }

  .phone {
    --t: 44px;
    --column: 62px;
    width: 354px;
    min-width: 0;
    max-width: 100%;
    padding: 0;
    font-size: 13px;
  }
  .phone h3 {
    font-size: 26px;
  }
  .phone tbody th {
    padding-right: 0;
  }
</style>
