/** The voyage as a course that winds down a grid, with a stop in each cell. */

export interface Stop {
  column: number;
  row: number;
}

/** Returns the cell of the `n`th stop, from 0. Every other row runs backwards. */
export function stopAt(n: number, columns: number): Stop {
  const row = Math.floor(n / columns);
  return { row, column: row % 2 ? columns - 1 - (n % columns) : n % columns };
}

/** Returns the SVG path through the first stops, where a cell is 1 by 1 and a stop is at its middle. */
export function courseThrough(stops: number, columns: number): string {
  const legs = Array.from({ length: stops }, (_, n) => {
    const { column, row } = stopAt(n, columns);
    const [x, y] = [column + 0.5, row + 0.5];
    if (!n || n % columns) return `${n ? "L" : "M"}${x} ${y}`;
    // It swings wide of the name under the stop that it leaves.
    const out = x + (column ? 0.68 : -0.68);
    return `C${out} ${y - 1} ${out} ${y} ${x} ${y}`;
  });
  return legs.join("");
}
