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

test("larger text gets a taller prompt and a wider drawer, and is still larger on the screen", () => {
  const [normal, largest] = [1, 1.3].map((text) => stageFor(1280, 720, false, false, text));

  expect(largest.height).toBeGreaterThan(normal.height);
  expect(largest.scale * 1.3).toBeGreaterThan(normal.scale * 1.25);
  expect(stageFor(1440, 900, true, false, 1.3).side).toBeGreaterThan(
    stageFor(1440, 900, true, false).side,
  );
});
