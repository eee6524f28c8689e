import { describe, expect, test } from "vitest";
import { geometry } from "./geometry";

const STRIPS = 7;
const HEXES = Array.from({ length: STRIPS * 5 }, (_, n) => [Math.floor(n / 5), n % 5]);

describe.each([false, true])("with the voyage upward: %s", (upward) => {
  const { centre, width, height, hexWidth, hexHeight } = geometry(STRIPS, upward);

  test("the hexes fill the map exactly", () => {
    const edges = (axis: number, size: number) => {
      const centres = HEXES.map((hex) => centre(hex)[axis]);
      return [Math.min(...centres) - size / 2, Math.max(...centres) + size / 2];
    };
    expect([edges(0, hexWidth), edges(1, hexHeight)]).toEqual([
      [0, width],
      [0, height],
    ]);
  });

  test("no two hexes overlap", () => {
    const centres = HEXES.map(centre);
    const gaps = centres.flatMap(([x, y], n) =>
      centres.slice(0, n).map(([u, v]) => Math.hypot(x - u, y - v)),
    );
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(Math.min(hexWidth, hexHeight) * 0.99);
  });

  test("later strips lie ahead, and each strip points to the rear", () => {
    const ahead = (hex: number[]) => (upward ? -centre(hex)[1] : centre(hex)[0]);
    expect(ahead([1, 2])).toBeGreaterThan(ahead([0, 2]));
    expect(ahead([0, 1])).toBeGreaterThan(ahead([0, 2]));
    expect(ahead([0, 0])).toBe(ahead([0, 4]));
  });
});
