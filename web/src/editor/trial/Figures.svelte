<!-- A table of a trial's figures, each with its range and beside what is usual. -->
<script lang="ts">
  import type { TrialRow } from "../../backend/trials";
  import { t } from "../../language/language.svelte";
  import { amount, range } from "./numbers";

  interface Props {
    title: string;
    /** The heading of the last column. */
    usual: string;
    rows: (TrialRow & { label: string })[];
  }
  const { title, usual, rows }: Props = $props();
</script>

<table aria-label={title}>
  <thead>
    <tr>
      <td><h3>{title}</h3></td>
      <th scope="col" class="own">{t("trial-this-pack")}</th>
      <th scope="col" class="usual">{usual}</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, label, is_share, figure } (name)}
      <tr class={{ differs: figure?.differs }}>
        <th scope="row">
          {label}
          {#if figure?.differs}<b class="tag">{t("trial-differs", { way: figure.differs })}</b>{/if}
        </th>
        {#if figure}
          <td><b>{amount(figure.value, is_share)}</b> <small>{range(figure, is_share)}</small></td>
          <td class="usual">{amount(figure.usual, is_share)}</td>
        {:else}
          <td colspan="2"><small>{t("trial-too-few")}</small></td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 5px 6px 5px 0;
    font-weight: 500;
    text-align: left;
  }
  h3 {
    font-size: 17px;
  }
  thead > tr > * {
    padding-top: 0;
    vertical-align: bottom;
  }
  thead th,
  small {
    font-size: 13px;
    color: var(--muted);
  }
  .own {
    width: 35%;
  }
  .usual {
    width: 19%;
    padding-right: 0;
    text-align: right;
    color: var(--muted);
  }
  tbody tr {
    border-top: 1px solid #7f8cff30;
  }
  td > b {
    display: inline-block;
    min-width: 2.3em;
  }
  small {
    display: inline-block;
  }
  .tag {
    margin-left: 4px;
  }
  .differs b {
    color: var(--gold);
  }
</style>
