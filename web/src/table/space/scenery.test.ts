import { expect, test } from "vitest";
import { COLOURS, type Hex } from "../../api/types";
import { WORLDS } from "../../art/worlds";
import { sceneryOf } from "./scenery";

const side = (...terrains: Hex["terrain"][]) => sceneryOf(terrains.map((terrain) => ({ terrain })));

test("a strip never shows the same picture twice", () => {
  for (const terrain of ["orange", "gray", "green", "asteroids"] as const) {
    expect(new Set(side(terrain, terrain, terrain, terrain, terrain)).size).toBe(5);
  }
});

test("a lane shows every picture of its terrain, on one strip or another", () => {
  const shown = COLOURS.flatMap((a) =>
    COLOURS.flatMap((b) => COLOURS.map((c) => side("orange", a, "asteroids", b, c)[0])),
  );
  expect(new Set(shown)).toEqual(new Set(WORLDS.orange));
});

test("Spes leaves the rest of its strip as it was", () => {
  const printed = side("green", "orange", "gray", "green", "gray");
  expect(side("green", "orange", "spes", "green", "gray")).toEqual(printed.with(2, "spes"));
});
