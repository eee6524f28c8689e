<!-- Two reasons to come back: today's deal, and the next challenge. -->
<script lang="ts">
  import { addresses } from "../addresses";
  import type { OwnTable } from "../api/types";
  import { noonOf } from "../daily/days";
  import { today } from "../daily/today.svelte";
  import { dailyTries, streaks } from "../daily/tries";
  import { MyProgress } from "../deals/myProgress.svelte";
  import { t, text } from "../language/language.svelte";
  import { voyage } from "../voyage/challenges.svelte";
  import { bestGrades, MOST_STARS, nextChallenge, starsOf } from "../voyage/stars";
  import TodayLink from "./TodayLink.svelte";

  const { games }: { games: OwnTable[] | null } = $props();

  const progress = new MyProgress();
  /** Progress is made only as a game begins or ends. */
  const milestones = $derived(games?.map(({ id, is_over }) => `${id} ${is_over}`).join());

  const dailyFacts = $derived.by(() => {
    const tries = dailyTries(progress.entries ?? []);
    const first = tries.get(today());
    const inPlay = games?.some(({ id, is_over }) => id === first?.table && !is_over);
    const { current } = streaks(tries, today());
    return [
      t("daily-day", { date: noonOf(today()) }),
      first?.game ? t("n-vp", { n: first.game.score }) : inPlay && t("daily-in-play"),
      current > 0 && t("daily-streak", { n: current }),
      !first && !current && t("daily-pitch"),
    ].filter(Boolean);
  });

  const challenges = $derived(progress.entries && voyage.challenges);
  const grades = $derived(bestGrades(progress.entries ?? []));
  const next = $derived(challenges && nextChallenge(challenges, grades));

  const voyageFacts = $derived.by(() => {
    if (!challenges) return [t("challenges-pitch")];
    const [n, of] = [starsOf(challenges, grades), challenges.length * MOST_STARS];
    return [
      next && text(next.title),
      n ? t("challenges-stars-of", { n, of }) : t("challenges-pitch"),
    ].filter(Boolean);
  });

  $effect(() => {
    if (milestones === undefined) return;
    progress.load();
    voyage.load();
  });
</script>

<TodayLink
  href={addresses.daily}
  icon="face-hal"
  name={t("daily-todays")}
  about={dailyFacts.join(" · ")}
/>
<TodayLink
  href={addresses.voyage(next?.id)}
  icon="spes"
  name={challenges && !next ? t("challenges-title") : t("challenges-next")}
  about={voyageFacts.join(" · ")}
/>
