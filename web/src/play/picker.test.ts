import { expect, test, vi } from "vitest";
import { offer } from "../testing/tables";
import { Picker } from "./picker.svelte";

const OFFERS = [
  offer("card a 0", ["card:a", "slot:0"]),
  offer("card a 1", ["card:a", "slot:1"]),
  offer("fire 0 left", ["cell:0"]),
  offer("fire 0 right", ["cell:0"]),
  offer("die gray 1", ["die:gray"]),
  offer("turn-die", ["taken-die"], { ask: true }),
];

function after(...pieces: string[]) {
  const play = vi.fn(async (move: string) => void move);
  const picker = new Picker(() => OFFERS, play);
  for (const piece of pieces) picker.click({ piece, copy: 0, element: document.body });
  return {
    picker,
    played: play.mock.calls.map(([move]) => move),
    picked: picker.picks.map(({ piece }) => piece),
  };
}

test("each click narrows the offers, and the last one plays", () => {
  expect(after("card:a").picker.lit).toEqual(["slot:0", "slot:1"]);
  expect(after("card:a", "slot:1").played).toEqual(["card a 1"]);
  expect(after("die:gray").played).toEqual(["die gray 1"]);
});

test("offers that share their picks, or that ask first, wait to be chosen", () => {
  const choices = (piece: string) => after(piece).picker.choices.map(({ move }) => move);

  expect(choices("cell:0")).toEqual(["fire 0 left", "fire 0 right"]);
  expect(choices("taken-die")).toEqual(["turn-die"]);
  expect(after("taken-die").played).toEqual([]);
});

test("a second click drops a pick, and a click on a piece that no move uses does nothing", () => {
  expect(after("card:a", "card:a").picked).toEqual([]);
  expect(after("card:a", "hex:0:0").picked).toEqual(["card:a"]);
});

test("a change of mind picks the other piece, and does not play it", () => {
  expect(after("card:a", "die:gray")).toMatchObject({ picked: ["die:gray"], played: [] });
});

test.each([
  [true, [["fly 2", 1, "ship new"]]],
  [false, []],
])("a click on a sequel sends the move before it too, if skips is %s", async (skips, calls) => {
  const flights = [offer("fly 1", ["hex:1:0"]), offer("fly 2", ["hex:2:0"])];
  const offers = [offer("ship new", ["new-ship"], { sequels: flights }), offer("done")];
  const play = vi.fn(async () => {});
  const picker = new Picker(() => offers, play);
  picker.skips = skips;
  await picker.click({ piece: "hex:2:0", copy: 0, element: document.body });
  expect(play.mock.calls).toEqual(calls);
});
