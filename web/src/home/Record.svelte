<!-- How this browser has fared against Hal and the bots. -->
<script lang="ts">
  import type { RecordRow } from "../api/types";
  import { backend } from "../backend";
  import { HAL_LEVELS } from "../play/halLevels";
  import { capital } from "../play/text";
  import Card from "../ui/Card.svelte";

  /** The record is fetched again whenever the number of `finished` games changes. */
  const { finished }: { finished: number } = $props();

  let lines = $state.raw<RecordRow[]>([]);

  const count = $derived(finished);

  /** Returns the name of a bot, or of Hal's level. */
  function nameOf(bot: string | null, halStart: number | null) {
    const level = HAL_LEVELS.find(({ start }) => start === halStart);
    return level ? `${level.name} Hal` : `${capital(bot!)} bot`;
  }

  $effect(() => {
    void count;
    // The list of games above it tells of a server that does not answer.
    backend.record().then(
      (record) => (lines = record),
      () => {},
    );
  });
</script>

<Card title="Your record">
  {#if lines.length}
    <table>
      <thead>
        <tr class="caption">
          <th scope="col">Against</th>
          <th scope="col">Won</th>
          <th scope="col">Best score</th>
        </tr>
      </thead>
      <tbody>
        {#each lines as { bot, hal_start, games, wins, best } (bot ?? hal_start)}
          <tr>
            <th scope="row">{nameOf(bot, hal_start)}</th>
            <td>
              <div class="row">
                <span class="bar"><span style:width="{(100 * wins) / games}%"></span></span>
                <b>{wins}</b> of {games}
              </div>
            </td>
            <td class="num">{best}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="remark">
      Finish a game against Hal or the bots, and your wins and best scores show here. Guided,
      imported and played-on games do not count.
    </p>
  {/if}
</Card>

<style>
  table {
    border-collapse: collapse;
    font-size: 16px;
  }
  th,
  td {
    padding: 7px 0;
    text-align: left;
    white-space: nowrap;
  }
  tr > :last-child {
    text-align: right;
  }
  tbody tr {
    border-top: 1px solid #7f8cff26;
  }
  .num {
    color: var(--vp);
  }
  .bar {
    display: flex;
    width: 45%;
    height: 8px;
    margin-right: 6px;
    border-radius: 4px;
    overflow: hidden;
    background: var(--line);
  }
  .bar span {
    background: var(--gold);
  }
</style>
