<!-- A challenge's goals during play. Where there is room for only one, a press shows the rest. -->
<script lang="ts">
  import { adviserOf } from "../coach/adviser.svelte";
  import { t, text } from "../language/language.svelte";
  import { getTable } from "../play/table.svelte";
  import { textScale } from "../settings/textSize";
  import Icon from "../ui/Icon.svelte";
  import Goal from "./Goal.svelte";
  import GoalList from "./GoalList.svelte";
  import { watchGoals } from "./goals.svelte";
  import Stars from "./Stars.svelte";
  import { MOST_STARS } from "./stars";

  const table = getTable();
  const adviser = adviserOf(table);
  const watch = watchGoals(table);
  const goals = $derived(watch.current);
  const unmet = $derived(goals?.goals.find(({ met }) => !met));
  /** The grade that the game would earn if it ended as it stands. */
  const standsAt = $derived(goals?.void ? 0 : unmet ? unmet.grade - 1 : MOST_STARS);
  /** On a desktop they take their room from the log, over which a hint lies. */
  const brief = $derived(table.phone || table.view.seats > 2 || textScale() > 1 || adviser.isOn);
</script>

{#if brief}
  <button
    class={["row framed", { glass: !table.phone }]}
    aria-haspopup="dialog"
    data-testid="aim"
    onclick={() => (table.sheet = { kind: "scores" })}
  >
    <span class="unseen">{t("challenges-goals")}</span>
    <Stars lit={standsAt} size={14} />
    <span class="next">
      {#if goals?.void}{t("challenges-void-short")}
      {:else if unmet}<Goal goal={unmet.goal} standing={unmet} />
      {:else if goals}{t("challenges-all-met")}{/if}
    </span>
    <Icon id="chevron" size={14} />
  </button>
{:else if goals}
  <section class="glass framed" aria-label={t("challenges-goals")} data-testid="aim">
    {#if goals.void}<p>{t("challenges-void")}</p>
    {:else if !table.state.played}
      <p><b>{text(goals.challenge.title)}</b> {text(goals.challenge.lesson)}</p>
    {/if}
    <GoalList challenge={goals.challenge} earned={standsAt} standing={goals.goals} />
  </section>
{/if}

<style>
  button {
    flex: none;
    gap: 8px;
    width: 100%;
    min-height: 40px;
    padding: 2px 10px;
    font-size: 14px;
    text-align: start;
    outline-offset: -3px;
  }
  button:not(.glass) {
    background: #070920;
  }
  .next {
    flex: 1;
    min-width: 0;
  }
  section {
    --between: 2px;
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    gap: 5px;
    padding: 7px 12px 8px;
    font-size: 14px;
  }
  p {
    color: var(--muted);
  }
  b {
    margin-right: 4px;
    color: var(--text);
  }
</style>
