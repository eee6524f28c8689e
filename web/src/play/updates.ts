/** Decides which of the states that arrive to take, and what each adds to what is shown. */
import type { LogEntry, Mission, TableState } from "../api/types";

/**
 * Returns whether a state is newer and for the same viewer. The same one may arrive twice, or late.
 */
export const isNews = (last: TableState, next: TableState) =>
  next.seat === last.seat && next.version > last.version;

/** Returns the whole log, given the entries that came with `next`. */
export function logAfter(log: LogEntry[], next: TableState): LogEntry[] {
  const firstReplaced = next.log[0]?.index ?? next.played + 1;
  return [...log.filter(({ index }) => index < firstReplaced), ...next.log];
}

/** Returns the Missions that the viewer first saw with their last move. `drawn` were those until now. */
export function drawnAfter(drawn: Mission[], last: TableState, next: TableState): Mission[] {
  if (next.seat === null || next.played < last.played) return [];
  if (!next.log.some(({ seat }) => seat === next.seat)) return drawn;
  const before = last.view.players[next.seat].hand;
  const seen = before ? [...before.missions, ...before.drawn] : [];
  const hand = next.view.players[next.seat].hand?.missions ?? [];
  return hand.filter((card) => !seen.some(({ id }) => id === card.id));
}
