<!-- A challenge's three grades, of which so many are `earned`, with their goals and how those stand. -->
<script lang="ts">
  import { t } from "../language/language.svelte";
  import Goal from "./Goal.svelte";
  import Stars from "./Stars.svelte";
  import type { Challenge, GoalStanding } from "./types";

  interface Props {
    challenge: Challenge;
    earned: number;
    standing?: GoalStanding[];
  }
  const { challenge, earned, standing = [] }: Props = $props();
</script>

<ol>
  {#each challenge.grades as goals, n (n)}
    {const grade = $derived(n + 1)}
    {const stood = $derived(standing.filter((goal) => goal.grade === grade))}
    <li>
      <Stars
        lit={grade <= earned ? grade : 0}
        of={grade}
        size={15}
        label={grade <= earned
          ? t("challenges-grade-earned", { n: grade })
          : t("challenges-grade", { n: grade })}
      />
      <div>
        {#each goals as goal, each (each)}<Goal {goal} standing={stood.at(each)} />{/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--between, 6px);
    text-align: start;
  }
  li {
    display: grid;
    grid-template-columns: 47px minmax(0, 1fr);
    justify-items: end;
    gap: 10px;
  }
  li > :global(span) {
    margin-top: calc(0.6em - 7.5px);
  }
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
    width: 100%;
  }
</style>
