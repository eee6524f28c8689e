/** Where the hexes lie. On a phone the strips are turned, so that the front is up. */

export type Point = [x: number, y: number];

// The corners of a hex, as fractions of its length along the voyage and its radius across it.
const CORNERS = [
  [0, -1],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 1],
  [-0.5, 0.5],
  [-0.5, -0.5],
];

// The way round a strip, as the lane and the corner of each point.
const RIM = [
  [0, 0],
  [0, 1],
  [0, 2],
  [0, 3],
  [1, 2],
  [1, 3],
  [2, 2],
  [3, 1],
  [3, 2],
  [4, 1],
  [4, 2],
  [4, 3],
  [4, 4],
  [4, 5],
  [3, 4],
  [3, 5],
  [2, 4],
  [2, 5],
  [1, 4],
  [1, 5],
  [0, 4],
  [0, 5],
];

/** Returns the map's measures in a hex's own units, with the voyage running right or `upward`. */
export function geometry(strips: number, upward: boolean) {
  const [length, radius, gap] = upward ? [89, 60, 7] : [99, 59, 9.5];
  const long = strips * (length + gap) - gap + length;
  const wide = radius * 8;
  const turn = (along: number, across: number): Point =>
    upward ? [across, -along] : [along, across];

  /** Returns the middle of a strip's rear edge. */
  const origin = (strip: number): Point => {
    const along = strip * (length + gap);
    return upward ? [wide / 2, long - along] : [along, wide / 2];
  };
  const lane = (n: number) => turn(((1 + Math.abs(n - 2)) * length) / 2, (n - 2) * radius * 1.5);
  const corner = (n: number, scale = 1) =>
    turn(CORNERS[n][0] * length * scale, CORNERS[n][1] * radius * scale);
  const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];

  const centre = ([strip, n]: number[]) => add(origin(strip), lane(n));

  return {
    upward,
    width: upward ? wide : long,
    height: upward ? long : wide,
    hexWidth: upward ? radius * 2 : length,
    hexHeight: upward ? length : radius * 2,
    origin,
    lane,
    centre,
    /** A hex's path on the chart. */
    outline: (hex: { strip: number; lane: number }) =>
      `M${CORNERS.map((_, n) => add(centre([hex.strip, hex.lane]), corner(n, 0.98))).join(" ")}z`,
    hexagon: (scale: number) => CORNERS.map((_, n) => corner(n, scale)).join(" "),
    rim: RIM.map(([n, k]) => add(lane(n), corner(k))).join(" "),
  };
}

export type Geometry = ReturnType<typeof geometry>;
