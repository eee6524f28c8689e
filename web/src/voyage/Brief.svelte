<!-- What there is to know before a challenge: its story, its twist, the rivals and the goals. -->
<script lang="ts">
  import Lineup from "../deals/Lineup.svelte";
  import { lineupFacts } from "../deals/lineupFacts";
  import { t, text } from "../language/language.svelte";
  import GoalList from "./GoalList.svelte";
  import type { Challenge } from "./types";

  const { challenge, earned }: { challenge: Challenge; earned: number } = $props();

  const kinds = $derived(["human", ...challenge.rivals]);
  const facts = $derived(lineupFacts(kinds, challenge.hal_start, challenge.advanced));
</script>

<div class="brief">
  <p class="story">{text(challenge.story)}</p>
  <div class="row">
    <Lineup {kinds} size={34} />
    <span>{facts.map((fact) => text(fact)).join(" · ")}</span>
  </div>
  <p>{text(challenge.twist)}</p>
  <div class="goals">
    <GoalList {challenge} {earned} />
    <p class="remark">{t("challenges-judged")}</p>
  </div>
  <p class="remark">{text(challenge.lesson)}</p>
</div>

<style>
  .brief,
  .goals {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    font-size: 16px;
    line-height: 1.3;
    text-align: start;
  }
  .story {
    font-size: 17px;
    color: var(--soft);
  }
  .row {
    gap: 12px;
    font-weight: 700;
  }
  .goals {
    gap: 8px;
    padding: 12px;
    border-radius: 10px;
    background: #05061899;
  }
</style>
