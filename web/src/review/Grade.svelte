<script lang="ts">
  import { t } from "../language/language.svelte";
  import { gradeOf } from "./grades";

  const { cost }: { cost: number } = $props();
  const { id } = $derived(gradeOf(cost));
</script>

<span class="grade-{id}">
  {cost ? t("review-grade-and-cost", { grade: id, cost }) : t("review-grade", { grade: id })}
</span>

<style>
  span {
    flex: none;
    padding: 2px 8px 3px;
    border-radius: 10px;
    font: 700 13px/1.1 var(--body);
    white-space: nowrap;
    color: var(--grade);
    background: var(--ink);
    box-shadow: inset 0 0 0 1px;
  }
</style>
