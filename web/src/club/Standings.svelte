<script lang="ts">
  import type { Club } from "../api/types";
  import { t } from "../language/language.svelte";
  import Card from "../ui/Card.svelte";
  import Export from "./Export.svelte";

  const { club }: { club: Club } = $props();
</script>

<Card title={t("club-standings")}>
  {#if club.standings.length}
    <table>
      <thead>
        <tr>
          <th scope="col">{t("club-rank")}</th>
          <th scope="col" class="name">{t("club-member")}</th>
          <th scope="col">{t("club-rating")}</th>
          <th scope="col">{t("club-games")}</th>
          <th scope="col">{t("club-wins")}</th>
        </tr>
      </thead>
      <tbody>
        {#each club.standings as { player, name, rank, rating, games, wins } (player)}
          <tr aria-current={player === club.you || undefined}>
            <td><span class={["rank num", { first: rank === 1 }]}>{rank}</span></td>
            <th scope="row" class="name"><bdi>{name}</bdi></th>
            <td class="rating">{rating}</td>
            <td>{games}</td>
            <td>{wins}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="remark">{t("club-rating-about")}</p>
    <Export id={club.id} sheet="standings" />
  {:else}<p class="remark">{t("club-standings-none")}</p>{/if}
</Card>

<style>
  table {
    border-spacing: 0 3px;
    font-size: 16px;
    text-align: center;
  }
  th,
  td {
    padding: 5px clamp(3px, 1vw, 10px);
  }
  thead th {
    padding-block: 0;
    font-size: 13px;
    color: var(--muted);
  }
  tbody tr {
    background: #05061899;
  }
  tbody tr > :first-child {
    border-radius: 10px 0 0 10px;
  }
  tbody tr > :last-child {
    border-radius: 0 10px 10px 0;
  }
  tr[aria-current] {
    background: #2457e655;
  }
  .name {
    width: 100%;
    text-align: start;
  }
  tbody .name {
    overflow-wrap: anywhere;
  }
  .rank {
    display: inline-grid;
    place-content: center;
    min-width: 28px;
    height: 28px;
    border-radius: 14px;
  }
  .first {
    color: var(--ink);
    background: var(--gold);
  }
  .rating {
    font-size: 18px;
    font-weight: 700;
    color: var(--vp);
  }
</style>
