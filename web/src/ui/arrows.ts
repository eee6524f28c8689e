/** Finds where an arrow key leads. */

const centre = (element: Element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

/** Returns the nearest element in a direction. A distance off that line counts for more. */
export function nearest(from: Element, among: HTMLElement[], [dx, dy]: number[]) {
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

export const DIRECTIONS: Record<string, number[]> = {
  ArrowRight: [1, 0],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowUp: [0, -1],
};
