/** What the table does unasked, to save clicks. */
import type { LogEntry, TableState } from "../api/types";
import { Persisted } from "../ui/persisted.svelte";

export const shortcuts = new Persisted("shortcuts", true);

export const END_TURN = "end-turn";

/** Returns whether End turn is all that is left, with nothing for anyone to undo or redo first. */
export function hasOnlyToEnd(state: TableState, last: LogEntry | undefined): boolean {
  const { moves, can_undo, can_redo, seat } = state;
  // A Mission's owner may still want to take back their use of it.
  const afterAnother = !!last && last.seat !== null && last.seat !== seat && !last.by_bot;
  return (
    moves.length === 1 && moves[0].move === END_TURN && !can_undo && !can_redo && !afterAnother
  );
}

/** Returns the one tile that is left to fire, if it has a choice of effects. */
export function loneChoice({ moves, view }: TableState): string | null {
  const [tile, ...rest] = moves.flatMap(({ picks }) => picks);
  const isLone = rest.length > 0 && rest.every((other) => other === tile);
  return view.decision?.kind === "fire" && isLone ? tile : null;
}
