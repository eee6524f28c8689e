<!-- The scores of the games of one player count. -->
<script lang="ts">
  import type { GameFinished } from "../deals/types";
  import { t } from "../language/language.svelte";
  import { opponentName } from "../language/names";
  import Trend from "./Trend.svelte";

  const { games }: { games: GameFinished[] } = $props();

  function reading({ time, won, score, best_rival, bot, hal_start }: GameFinished) {
    const rival = opponentName(bot, hal_start);
    const result = won ? "won" : "lost";
    return t("progress-game", { date: new Date(time), result, score, best: best_rival, rival });
  }

  const dots = $derived(
    games.map((game) => ({ value: game.score, hollow: !game.won, reading: reading(game) })),
  );
</script>

<Trend name={t("progress-scores")} {dots} steps={[5, 10, 20, 25, 50]}>
  {t("progress-wins")}
</Trend>
