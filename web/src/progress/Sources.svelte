<!-- Where a player's VP come from, beside master's. -->
<script lang="ts">
  import type { GameFinished } from "../deals/types";
  import { t } from "../language/language.svelte";
  import Bar from "./Bar.svelte";
  import yardsticks from "./master.json";
  import { RECENT, sourcesBeside } from "./measures";

  const { games }: { games: GameFinished[] } = $props();

  const recent = $derived(games.slice(-RECENT));
  const rows = $derived(sourcesBeside(recent, yardsticks));
  const most = $derived(Math.max(...rows.flatMap(({ own, masters }) => [own, masters])));
</script>

{#snippet bar(vp: number)}<Bar
    value={Math.round(vp) || 0}
    share={Math.max(0, vp) / most}
  />{/snippet}

<table>
  <thead>
    <tr class="caption">
      <th scope="col">{t("review-vp-from")}</th>
      <th scope="col">{t("progress-you")}</th>
      <th scope="col">{t("progress-master")}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { source, own, masters } (source)}
      <tr>
        <th scope="row">{t("score-source", { source })}</th>
        <td>{@render bar(own)}</td>
        <td class="azure">{@render bar(masters)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="remark">{t("progress-sources-about", { n: recent.length })}</p>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 7px 6px 7px 0;
    text-align: left;
  }
  thead th:first-child {
    width: 40%;
  }
  tbody tr {
    border-top: 1px solid #7f8cff26;
  }
  tbody th {
    font-weight: 500;
    color: var(--soft);
  }
</style>
