import type { Table } from "../../play/table.svelte";
import { recentTurns } from "../../play/turns";

/**
 * Returns the turn that has just ended, for a narrow prompt to show as the reader's begins. It
 * replaces a reminder of the rules, once everyone has had a turn in which to read that.
 */
export function turnBefore(table: Table) {
  const { turn: number, seats, active_seat } = table.view;
  const canTake = table.offers.some(({ move }) => move.startsWith("die "));
  if (!table.narrow || table.state.source === "guided" || !canTake || number <= seats) return null;
  const turn = recentTurns(table.playback.log, 1).at(0);
  const seat = turn?.seat ?? null;
  return turn && seat !== null && seat !== active_seat ? { turn, seat } : null;
}
