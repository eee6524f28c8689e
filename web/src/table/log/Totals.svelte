<!-- What a turn cost and gained in all, and the VP that it gave to others. -->
<script lang="ts">
  import { getTable } from "../../play/table.svelte";
  import { signed } from "../../play/text";
  import type { Summary } from "../../play/turnSummary";
  import Icon from "../../ui/Icon.svelte";

  const { summary }: { summary: Summary } = $props();

  const table = getTable();
</script>

{#snippet amount({ of, n }: Summary["net"][number])}
  <b class={["amount", { cost: n < 0, vp: of === "vp" }]}>
    {n > 0 ? `+${n}` : signed(n)}<Icon id={of === "vp" ? "vp-star" : of} />
  </b>
{/snippet}

<span class="totals">
  {#each summary.othersVp as { seat, vp } (seat)}
    <span class="other {table.faction(seat)}">
      <Icon id={table.faction(seat)} size={11} />{@render amount(vp)}
    </span>
  {/each}
  {#each summary.net as total (total.of)}{@render amount(total)}{/each}
</span>

<style>
  .totals {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 1px 7px;
    margin-left: auto;
  }
  .amount,
  .other {
    display: flex;
    align-items: center;
    gap: 1px;
  }
  .amount {
    color: var(--text);
  }
  .vp {
    color: var(--gold);
  }
  .cost {
    color: #ff98a2;
  }
  .other {
    gap: 3px;
    padding: 0 3px 0 4px;
    border-radius: 1em;
    color: var(--p);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--p) 60%, transparent);
  }
</style>
