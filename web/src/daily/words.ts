/** What is said of a daily deal. */
import { dailyLink } from "../addresses";
import { publicOrigin } from "../deals/origin";
import type { GameFinished } from "../deals/types";
import { t, text } from "../language/language.svelte";
import { type Message, msg } from "../language/messages";
import { noonOf } from "./days";
import { parOf } from "./par.svelte";
import { EMOJI, squaresOf } from "./squares";

export const dailyName = (date: string) => msg("daily-of", { date: noonOf(date) });

/** Returns the day's par, or with a `score` how that compares, or null if there is no par. */
export function parFact(date: string, score?: number): Message | null {
  const par = parOf(date);
  if (par === "unknown") return null;
  if (par === undefined) return msg("daily-par-coming");
  if (score === undefined) return msg("daily-par", { par });
  if (score === par) return msg("daily-on-par", { par });
  const n = Math.abs(score - par);
  return score > par ? msg("daily-over-par", { n, par }) : msg("daily-under-par", { n, par });
}

/** Returns a result to paste in a chat. */
export function pastedResult(date: string, game: GameFinished, hinted: boolean, streak: number) {
  const facts = [
    msg("n-vp", { n: game.score }),
    typeof parOf(date) === "number" && parFact(date, game.score),
    game.won ? msg("daily-beat-hal") : msg("games-hal-won"),
  ];
  const marks = [
    hinted && `💡 ${t("daily-hinted")}`,
    streak > 1 && `🔥 ${t("daily-streak", { n: streak })}`,
  ];
  return [
    `Black Angel · ${text(dailyName(date))}`,
    facts.flatMap((fact) => (fact ? text(fact) : [])).join(" · "),
    squaresOf(game.score, game.sources)
      .map((part) => EMOJI[part])
      .join(""),
    marks.filter(Boolean).join(" · "),
    dailyLink(publicOrigin()),
  ]
    .filter(Boolean)
    .join("\n");
}
