/** Moves the focus about the table. */

import { allShown } from "../play/spots";
import { DIRECTIONS, nearest } from "../ui/arrows";

export const controls = () => allShown("[data-move]");

/**
 * Returns the element that an arrow key leads to. Left and right go round every control that plays,
 * and up and down to the nearest one. From elsewhere they go to the `first` choice. With Shift they
 * go to the nearest thing that explains itself.
 */
export function arrowTarget(
  { key, shiftKey }: KeyboardEvent,
  first: () => HTMLElement | undefined,
): HTMLElement | undefined {
  const direction = DIRECTIONS[key];
  const from = document.activeElement as HTMLElement;
  if (!direction) return;
  if (shiftKey) return nearest(from, allShown(".layout :is(.piece, .explained)"), direction);
  const moves = controls();
  const [dx, dy] = direction;
  const index = moves.indexOf(from);
  if (index < 0) return first();
  return (
    (dy ? nearest(from, moves, direction) : null) ?? moves.at((index + dx + dy) % moves.length)
  );
}
