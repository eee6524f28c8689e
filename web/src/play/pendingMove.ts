/** Decides what has become of a move or an undo, when the table has changed before its answer came. */
import type { LogEntry, TableState } from "../api/types";
import { type Message, msg } from "../language/messages";
import { publicView } from "./cover";
import { reuseEqual } from "./stable.svelte";

/** A state with its whole log. */
export interface Snapshot {
  state: TableState;
  log: LogEntry[];
}

/** A move or an undo that a seat has asked for, and the table as they saw it. */
export interface PendingMove {
  kind: "move" | "undo";
  seat: number;
  seen: Snapshot;
}

/** What became of a pending move. With `resend` it is still good, but needs the newer version. */
export type Outcome = "done" | "resend" | { refusal: Message };

const equal = (a: unknown, b: unknown) => reuseEqual(a, b) === a;

const entryAt = ({ log }: Snapshot, at: number) => log.find(({ index }) => index === at);

/** Returns whether the move that led to the `seen` position has not been undone since. */
function lastMoveStands(seen: Snapshot, now: Snapshot): boolean {
  const { played, seat } = seen.state;
  if (now.state.played < played) return false;
  // Each viewer is told the log in other words.
  return seat !== now.state.seat || equal(entryAt(seen, played), entryAt(now, played));
}

function samePosition(seen: Snapshot, now: Snapshot): boolean {
  const [a, b] = [seen.state, now.state];
  if (a.played !== b.played || !lastMoveStands(seen, now)) return false;
  if (a.seat === b.seat) return equal(a.view, b.view);
  return equal(publicView(a.view), publicView(b.view));
}

function arrived({ kind, seat, seen }: PendingMove, now: Snapshot): boolean {
  if (kind === "undo") return now.state.played < seen.state.played;
  const entry = entryAt(now, seen.state.played + 1);
  return entry?.seat === seat && !entry.by_bot && lastMoveStands(seen, now);
}

/** Returns the outcome of a pending move at a later version. `people` are the seats here now. */
export function outcomeOf(pending: PendingMove, now: Snapshot, people: number[]): Outcome {
  if (arrived(pending, now)) return "done";
  const { kind, seat, seen } = pending;
  const refuse = (why: string) => ({
    refusal:
      kind === "move" ? msg("table-move-not-made", { why }) : msg("table-not-undone", { why }),
  });
  if (!people.includes(seat)) return refuse("relinked");
  const { resigned, stand_in, late } = now.state.seats[seat];
  if (resigned) return refuse("resigned");
  // The clock's note says so, and a refusal would cover it and outlast the bot's one turn.
  if (late) return "done";
  if (stand_in) return refuse("stand-in");
  if (samePosition(seen, now)) return "resend";
  const relieved = now.log.some(
    (entry) => entry.index > seen.state.played && entry.seat === seat && entry.by_bot,
  );
  return refuse(relieved ? "relieved" : "changed");
}
