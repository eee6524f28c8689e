import type { RecordRow } from "../api/types";

/** What one game added to the record against its opponent. */
export interface Milestones extends Pick<RecordRow, "bot" | "hal_start"> {
  firstWin: boolean;
  /** By how much it beats every other score, or else 0. */
  margin: number;
}

/** Compares the record with what it is without one game. Returns null if that is not in it. */
export function milestonesOf(record: RecordRow[], without: RecordRow[]): Milestones | null {
  for (const { bot, hal_start, games, wins, best } of record) {
    const others = without.find((row) => row.bot === bot && row.hal_start === hal_start);
    if (others?.games === games) continue;
    // A first game has no score to beat, and nor has one that follows only resignations.
    const margin = others?.best ? best - others.best : 0;
    return { bot, hal_start, firstWin: wins > 0 && !others?.wins, margin };
  }
  return null;
}
