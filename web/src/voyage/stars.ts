/** What a player has earned on the voyage: a star for each grade of a challenge. */
import type { ProgressEntry } from "../api/types";

export const MOST_STARS = 3;

/** Returns the best grade of each challenge that has been finished, by its id. */
export function bestGrades(entries: ProgressEntry[]): Map<string, number> {
  const best = new Map<string, number>();
  for (const entry of entries)
    if (entry.kind === "challenge")
      best.set(entry.challenge, Math.max(entry.grade, best.get(entry.challenge) ?? 0));
  return best;
}

export const starsOf = (challenges: { id: string }[], grades: Map<string, number>) =>
  challenges.reduce((stars, { id }) => stars + (grades.get(id) ?? 0), 0);

/** Returns the first challenge with no star, or else the first that lacks one, if any does. */
export function nextChallenge<C extends { id: string }>(
  challenges: C[],
  grades: Map<string, number>,
): C | undefined {
  const firstUnder = (stars: number) => challenges.find(({ id }) => (grades.get(id) ?? 0) < stars);
  return firstUnder(1) ?? firstUnder(MOST_STARS);
}
