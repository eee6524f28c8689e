/** Moves the focus about the table. */

import { allShown } from "../play/spots";

export const controls = () => allShown("[data-move]");

const centre = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

/** Returns the nearest element in a direction. A distance off that line counts for more. */
function nearest(from: Element, among: HTMLElement[], [dx, dy]: number[]) {
  const [x0, y0] = centre(from);
  const costs = among.map((element) => {
    const [x, y] = centre(element);
    const along = (x - x0) * dx + (y - y0) * dy;
    const across = Math.abs((x - x0) * dy + (y - y0) * dx);
    return along > 4 ? along + 2.5 * across : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? among[costs.indexOf(least)] : undefined;
}

const DIRECTIONS: Record<string, number[]> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};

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
