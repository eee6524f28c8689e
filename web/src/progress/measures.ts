/** What a player's progress comes to. Entries are oldest first. */
import type { ProgressEntry, Schemas } from "../api/types";
import type { GameFinished } from "../deals/types";

export type Points = Partial<Record<string, number>>;
/** `master`'s mean VP by source, in the games of one count and variant. */
export type Yardstick = Pick<GameFinished, "players" | "advanced"> & { sources: Points };

/** Sources and mistakes are those of the latest so many games, so that they show today's play. */
export const RECENT = 20;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]) => sum(values) / values.length;

/** Returns the mean of each value and those just before it, `span` in all. */
export const runningMeans = (values: number[], span: number) =>
  values.map((_, n) => mean(values.slice(Math.max(0, n + 1 - span), n + 1)));

/** Returns the games whose scores can be compared: those of the record that were played out. */
export const scoredGames = (entries: ProgressEntry[]) =>
  entries
    .filter((entry) => entry.kind === "game")
    .filter(({ recorded, forfeited }) => recorded && !forfeited);

/** Returns the reviews of the player's own games, which an imported one may not be, as played. */
export function reviews(entries: ProgressEntry[]): Schemas["GameReviewed"][] {
  const played = new Map(entries.flatMap((it) => (it.kind === "game" ? [[it.key, it.time]] : [])));
  return entries
    .flatMap((it) => (it.kind === "review" && played.has(it.key) ? it : []))
    .map((review) => ({ ...review, time: played.get(review.key)! }))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}

/** Returns the mean VP from each source that gives any, beside `master`'s in the same modes. */
export function sourcesBeside(games: GameFinished[], yardsticks: Yardstick[]) {
  const own: Points[] = games.map(({ sources }) => sources);
  const masters = games.map(
    (game) =>
      yardsticks.find(
        ({ players, advanced }) => players === game.players && advanced === game.advanced,
      )!.sources,
  );
  const meanOf = (all: Points[], source: string) => mean(all.map((each) => each[source] ?? 0));
  return [...new Set([...masters, ...own].flatMap(Object.keys))]
    .map((source) => ({ source, own: meanOf(own, source), masters: meanOf(masters, source) }))
    .filter(
      ({ source, own, masters }) =>
        source !== "start" && Math.max(Math.abs(own), Math.abs(masters)) >= 0.5,
    )
    .sort((a, b) => b.masters - a.masters);
}

/** Returns how often each kind of mistake was named, the commonest first. */
export function commonest(reviewed: { mistakes: Record<string, number> }[]) {
  const counts = new Map<string, number>();
  for (const [kind, count] of reviewed.flatMap(({ mistakes }) => Object.entries(mistakes)))
    counts.set(kind, (counts.get(kind) ?? 0) + count);
  return Array.from(counts, ([kind, count]) => ({ kind, count })).sort((a, b) => b.count - a.count);
}

/** Returns round marks for an axis that spans the values, from the lowest. */
export function marksAround(values: number[], steps: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = steps.find((step) => most - least <= 3 * step) ?? Math.ceil((most - least) / 3);
  const low = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(most / step) - low + 1);
  return Array.from({ length: count }, (_, n) => (low + n) * step);
}
