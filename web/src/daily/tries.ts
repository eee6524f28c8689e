/** A player's first tries at the daily deals, and their streaks. */
import type { ProgressEntry } from "../api/types";
import type { GameFinished } from "../deals/types";
import { addDays, isDate } from "./days";

export interface DailyTry {
  date: string;
  table: string;
  /** Null unless the player has played it to its end themselves. */
  game: GameFinished | null;
  resigned: boolean;
  hinted: boolean;
}

/** Returns the first tries, by date. */
export function dailyTries(entries: ProgressEntry[]): Map<string, DailyTry> {
  const games = new Map(entries.flatMap((it) => (it.kind === "game" ? [[it.key, it]] : [])));
  const hinted = new Set(entries.flatMap(({ kind, key }) => (kind === "hint" ? key : [])));
  const tries = new Map<string, DailyTry>();
  for (const entry of entries) {
    // A backup may hold any key.
    if (entry.kind !== "daily" || !isDate(entry.key)) continue;
    const { key: date, table } = entry;
    const ended = games.get(table);
    const resigned = !!ended?.forfeited;
    const game = ended && !resigned ? ended : null;
    tries.set(date, { date, table, game, resigned, hinted: hinted.has(table) });
  }
  return tries;
}

/** Returns how many days in a row have a score, up to and including a date. */
export function runUntil(tries: Map<string, DailyTry>, date: string): number {
  let days = 0;
  while (tries.get(addDays(date, -days))?.game) days++;
  return days;
}

/** Returns the streak that is alive, which today's deal may have yet to join, and the longest. */
export function streaks(tries: Map<string, DailyTry>, today: string) {
  const { game, resigned } = tries.get(today) ?? {};
  const lastDays = [...tries.keys()].filter((date) => !tries.get(addDays(date, 1))?.game);
  return {
    current: runUntil(tries, game || resigned ? today : addDays(today, -1)),
    longest: Math.max(0, ...lastDays.map((date) => runUntil(tries, date))),
  };
}
