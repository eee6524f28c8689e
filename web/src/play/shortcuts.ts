/** What the table does unasked, to save clicks. */
import type { TableState } from "../api/types";
import { Persisted } from "../ui/persisted.svelte";

export const shortcuts = new Persisted("shortcuts", true);

export const END_TURN = "end-turn";

/** Returns whether End turn is all that is left, with nothing to undo or redo first. */
export const hasOnlyToEnd = ({ moves, can_undo, can_redo }: TableState) =>
  moves.length === 1 && moves[0].move === END_TURN && !can_undo && !can_redo;

/** Returns the one tile that is left to fire, if it has a choice of effects. */
export function loneChoice({ moves, view }: TableState): string | null {
  const [tile, ...rest] = moves.flatMap(({ picks }) => picks);
  const isLone = rest.length > 0 && rest.every((other) => other === tile);
  return view.decision?.kind === "fire" && isLone ? tile : null;
}
