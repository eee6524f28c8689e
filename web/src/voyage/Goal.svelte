<!-- One goal, with how it stands if its game has begun. -->
<script lang="ts">
  import { t, text } from "../language/language.svelte";
  import type { Message } from "../language/messages";
  import Icon from "../ui/Icon.svelte";
  import type { GoalStanding } from "./types";

  const { goal, standing }: { goal: Message; standing?: GoalStanding } = $props();
</script>

<span class={["goal", { met: standing?.met }]}>
  <span class="words">{text(goal)}</span>
  {#if standing}
    {const { value, needed, at_most, met } = $derived(standing)}
    {#if value !== null && needed !== null}
      <b>
        {at_most ? t("challenges-now", { value }) : t("challenges-count", { value, needed })}
      </b>
    {/if}
    <span class="mark" role="img" aria-label={met ? t("challenges-met") : t("challenges-unmet")}>
      {#if met}<Icon id="check" size={14} />{:else}–{/if}
    </span>
  {/if}
</span>

<style>
  .goal {
    display: flex;
    align-items: start;
    gap: 8px;
    line-height: 1.2;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    white-space: nowrap;
    color: var(--vp);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 14px;
    height: 1.2em;
    color: var(--muted);
  }
  .met :is(b, .mark) {
    color: #a8f59b;
  }
</style>
