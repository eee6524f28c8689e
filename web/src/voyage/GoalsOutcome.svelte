<!-- A challenge's part of the score sheet: its goals, and at the end the grade. -->
<script lang="ts">
  import Panel from "../deals/Panel.svelte";
  import { t, text } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import GoalList from "./GoalList.svelte";
  import { watchGoals } from "./goals.svelte";
  import Stars from "./Stars.svelte";

  const watch = watchGoals(getTable());
</script>

{#if watch.current}
  {const { challenge, goals, grade } = $derived(watch.current)}
  <Panel golden={grade > 0}>
    <b class="row" data-testid="grade">
      {text(challenge.title)}{#if watch.isFinal}<Stars lit={grade} size={28} />{/if}
    </b>
    {#if !watch.isFinal}<p>{text(challenge.twist)}</p>{/if}
    <GoalList {challenge} earned={grade} standing={goals} />
    {#if watch.current.void}<p class="remark">{t("challenges-void")}</p>
    {:else if !watch.isFinal}<p class="remark">{t("challenges-judged")}</p>{/if}
    {#if !grade}<p class="remark">{text(challenge.lesson)}</p>{/if}
  </Panel>
{/if}

<style>
  b {
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 14px;
    font-size: 19px;
  }
</style>
