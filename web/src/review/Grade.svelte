<script lang="ts">
  import { gradeOf } from "./grades";

  const { cost }: { cost: number } = $props();
  const { id, name } = $derived(gradeOf(cost));
</script>

<span class="grade-{id}">{name}{cost ? ` −${cost.toFixed(1)} VP` : ""}</span>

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
