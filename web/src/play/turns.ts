/** Groups the log's lines into turns. A turn spans moves, and one move can hold several turns. */
import type { Line, LogEntry } from "../api/types";

export interface Turn {
  key: string;
  /** Whose turn it is. The setup and the final scoring are nobody's. */
  seat: number | null;
  lines: Line[];
  /** How many of its lines the reader has seen already. */
  seen: number;
  /** Whether more lines may come. The final scoring stays current. */
  current: boolean;
}

/** Returns whether a line is shown, as one that only marks the start of a turn is not. */
export const isTold = ({ kind }: Line) => kind !== "turn";

const opensTurn = ({ kind }: Line) => kind === "turn" || kind === "final-scoring";

/** No line marks the game's first turn, so it is known by what only a turn can begin with. */
const leavesSetup = ({ kind, headline }: Line) => headline || kind === "turn-tile";

/** Returns the turns in which something has happened, from the move with the index `since` on. */
export function turnsOf(log: LogEntry[], since = 0): Turn[] {
  const turns: Turn[] = [];
  for (const { index, seat: mover, lines } of log) {
    for (const [n, line] of lines.entries()) {
      const last = turns.at(-1);
      const opens = opensTurn(line) || (last?.seat === null && leavesSetup(line));
      // A game that was imported without its history begins in the middle of a turn.
      if (opens || !last) {
        const seat = opens ? line.seat : mover;
        turns.push({ key: `${index}:${n}`, seat, lines: [], seen: 0, current: false });
      }
      if (!isTold(line)) continue;
      turns.at(-1)!.lines.push(line);
      if (index < since) turns.at(-1)!.seen++;
    }
  }
  if (turns.length) turns.at(-1)!.current = true;
  return turns.filter(({ lines, seen }) => lines.length > seen);
}

/** Returns the log's last `count` turns, at a cost that does not grow with the game. */
export function recentTurns(log: LogEntry[], count: number): Turn[] {
  let start = log.length;
  // The last turn to open may still be empty.
  for (let opened = 0; start > 0 && opened <= count; start--) {
    opened += log[start - 1].lines.filter(opensTurn).length;
  }
  return turnsOf(log.slice(start)).slice(-count);
}

/**
 * Returns each Sequence B that nobody chose, in the moves after the index `since`. Such a turn
 * opens and rolls within one move.
 */
export function forcedRolls(log: LogEntry[], since: number): { index: number; seat: number }[] {
  return log
    .slice(log.findLastIndex(({ index }) => index <= since) + 1)
    .flatMap(({ index, lines }) =>
      lines.flatMap(({ kind, seat }, n) =>
        kind === "sequence-b" && seat !== null && lines[n - 1]?.kind === "turn"
          ? { index, seat }
          : [],
      ),
    );
}
