import { expect, test } from "vitest";
import type { Look } from "../api/types";
import { halsColour, liveriesOf } from "./factions";

const person = (look: Look = {}) => ({ kind: "human", look });
const bot = { kind: "normal" };
const worn = (...seats: Parameters<typeof liveriesOf>[0]) =>
  liveriesOf(seats).map(({ colour, emblem }) => `${colour} ${emblem}`);

test("with no wishes, each seat wears its own", () => {
  expect(worn(person(), bot, bot)).toEqual(["azure star", "pink moon", "violet bolt"]);
});

test("a wish displaces only the seat that had it, colour and emblem apart", () => {
  const seats = worn(bot, bot, person({ colour: "azure", emblem: "moon" }), bot);

  expect(seats).toEqual(["violet star", "pink bolt", "azure moon", "lemon heart"]);
});

test("of two who wish for the same, the earlier seat has it", () => {
  const wish = person({ colour: "aqua" });

  expect(worn(wish, wish)).toEqual(["aqua star", "pink moon"]);
});

test("Hal gives up pink to his opponent", () => {
  expect(halsColour(liveriesOf([person()]))).toBe("pink");
  expect(halsColour(liveriesOf([person({ colour: "pink" })]))).toBe("azure");
});
