import { expect, test } from "vitest";
import { addPart, emptyChoice, partAt, removeAt } from "./choices";
import type { Part } from "./forms";

function gainsAfter(...taps: Part[]) {
  const choices = [emptyChoice()];
  for (const part of taps) addPart(choices, 0, "gain", part, 3);
  return choices[0].gain.map(({ icon, n }) => `${n} ${icon}`);
}

const ship: Part = { icon: "ship", n: 1 };
const flight: Part = { icon: "ship-move", n: 2 };

test("another tap on an icon raises its amount, up to the limit", () => {
  expect(gainsAfter(ship, ship)).toEqual(["2 ship"]);
  expect(gainsAfter(ship, ship, ship, ship)).toEqual(["3 ship"]);
  expect(ship.n).toBe(1);
});

test("VP are set, and each ship move is its own", () => {
  expect(gainsAfter({ icon: "vp", n: 2 }, ship, { icon: "vp", n: 5 })).toEqual(["5 vp", "1 ship"]);
  expect(gainsAfter(flight, flight)).toEqual(["2 ship-move", "2 ship-move"]);
});

test("VP for Missions of two colours are two icons", () => {
  const per = (colour: Part["colour"]): Part => ({ icon: "vp-per-space", n: 3, colour });
  expect(gainsAfter(per("gray"), per("green"))).toHaveLength(2);
});

test("an icon is removed, then its choice, and one choice always stays", () => {
  const choices = [emptyChoice(), emptyChoice()];
  addPart(choices, 0, "gain", flight, 3);
  let cursor = addPart(choices, 1, "cost", ship, 3);
  expect(partAt(choices, cursor)).toEqual(ship);

  cursor = removeAt(choices, cursor);
  expect(choices[1]).toEqual(emptyChoice());
  cursor = removeAt(choices, cursor);
  expect(choices).toEqual([{ cost: [], gain: [flight] }]);
  removeAt(choices, cursor);
  expect(choices).toEqual([emptyChoice()]);
});
