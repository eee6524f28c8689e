/** The charts' coordinates: 0 to 100 across the stops, and 0 to 100 down. */
import { msg, verbatim } from "../language/messages";

export const across = (stop: number, stops: number) => (100 * stop) / Math.max(1, stops - 1);

/**
 * Returns a line's points. `heights` has one for each stop, from 0 at the bottom to 1 at the top.
 */
export const pointsOf = (heights: number[]) =>
  heights.map((up, n) => `${across(n, heights.length)},${100 - 100 * up}`);

/** Each player's line has its own dashes, so that none is told by colour alone. */
export const DASHES = ["none", "6 3", "1.5 3", "9 3 1.5 3"];

/** Returns the chances of these seats together, at each stop. */
export const together = (chances: number[][], seats: number[]) =>
  chances.map((all) => seats.reduce((sum, seat) => sum + all[seat], 0));

/** Returns the nth seat's chance as a percentage, which before the end is never 0 or 100. */
export function percent(chances: number[] | undefined, seats: number[], n: number, end: boolean) {
  if (!chances) return verbatim("…");
  // The running total is what is rounded, so that the shares add up to 100.
  const upTo = (count: number) => Math.round(100 * together([chances], seats.slice(0, count))[0]);
  const rounded = upTo(n + 1) - upTo(n);
  if (end || rounded % 100) return msg("review-percent", { n: rounded });
  return rounded ? msg("review-almost-certain") : msg("review-almost-none");
}
