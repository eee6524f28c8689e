import { expect, test } from "vitest";
import { stageFor } from "./stage";

test.each([
  [1440, 900, "desktop"],
  [1024, 768, "tablet"],
  [768, 1024, "tablet"],
  [390, 844, "upright"],
  [844, 390, "sideways"],
])(
  "a window of %i by %i has the %s layout, is filled, and shrinks no target",
  (width, height, layout) => {
    const stage = stageFor(width, height, false, false);

    expect(stage.layout).toBe(layout);
    expect(stage.width * stage.scale).toBeCloseTo(width);
    expect(stage.scale).toBeGreaterThanOrEqual(1);
  },
);

test("a drawer shrinks a desktop's table, and keeps its own size", () => {
  const { scale, zoom, side, width } = stageFor(1440, 900, true, false);

  expect(width - side).toBeCloseTo(1440);
  expect(scale * zoom).toBeCloseTo(1);
});
