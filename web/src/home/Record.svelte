<!-- How this browser has fared against Hal and the bots. -->
<script lang="ts">
  import type { RecordRow } from "../api/types";
  import { portraitOf } from "../art/portraits";
  import { backend } from "../backend";
  import { facts } from "../backend/facts.svelte";
  import { t, text } from "../language/language.svelte";
  import { msg } from "../language/messages";
  import { opponentName } from "../language/names";
  import Rich from "../language/Rich.svelte";
  import { byStrength } from "../opponents/roster";
  import Card from "../ui/Card.svelte";
  import Icon from "../ui/Icon.svelte";

  /** The record is fetched again whenever the number of `finished` games changes. */
  const { finished }: { finished: number } = $props();

  let record = $state.raw<RecordRow[]>([]);

  const lines = $derived(byStrength(record, facts()?.bots ?? []));
  const count = $derived(finished);

  $effect(() => {
    void count;
    // The list of games above it tells of a server that does not answer.
    backend.record().then(
      (rows) => (record = rows),
      () => {},
    );
  });
</script>

<Card title={t("record-title")}>
  {#if lines.length}
    <table>
      <thead>
        <tr class="caption">
          <th scope="col">{t("record-against")}</th>
          <th scope="col">{t("record-won")}</th>
          <th scope="col">{t("record-best")}</th>
        </tr>
      </thead>
      <tbody>
        {#each lines as { bot, hal_start, games, wins, best } (bot ?? hal_start)}
          <tr>
            <th scope="row">
              <span class="row">
                <Icon id={(bot && portraitOf(bot)) ?? "face-hal"} size={28} />{text(
                  opponentName(bot, hal_start),
                )}
              </span>
            </th>
            <td>
              <div class="row">
                <span class="bar"><span style:width="{(100 * wins) / games}%"></span></span>
                <span class="wins"><Rich message={msg("record-wins", { wins, games })} /></span>
              </div>
            </td>
            <td class="num">{best}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="remark">
      {t("record-none")}
    </p>
  {/if}
</Card>

<style>
  .wins {
    white-space: nowrap;
  }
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
  th .row {
    padding-right: 8px;
    white-space: normal;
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
