import { msg } from "../language/messages";
import type { ToBeat } from "./types";

export const markOf = ({ name, score: n }: ToBeat) =>
  name ? msg("deal-mark-of", { name, n }) : msg("n-vp", { n });

/** Returns how a `score` compares with the one to beat. It is null if a bot had a part in it. */
export function compared(toBeat: ToBeat, score: number | null) {
  const mark = markOf(toBeat);
  if (score === null) return msg("deal-not-compared", { mark });
  if (score === toBeat.score) return msg("deal-tied", { mark });
  const n = Math.abs(score - toBeat.score);
  return score > toBeat.score ? msg("deal-beaten", { mark, n }) : msg("deal-unbeaten", { mark, n });
}
