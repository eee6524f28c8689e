import { expect, test } from "vitest";
import { view } from "../testing/tables";
import { choreograph } from "./choreography";
import type { GameEvent } from "./events";

const cuesFor = (events: GameEvent[], backwards = false, viewer = 0) =>
  choreograph({ before: view(viewer), after: view(viewer), events, backwards });

const PLAY: GameEvent = { kind: "play-card", seat: 0, colour: "gray", slot: 1, card: "first" };

test("a card flies face up only for the player whose hand is showing", () => {
  expect(cuesFor([PLAY])).toMatchObject([
    { piece: { kind: "mission" }, from: "card:first", to: "slot:0:1" },
  ]);
  expect(cuesFor([PLAY], false, 1)).toMatchObject([
    { piece: { kind: "back", colour: "gray" }, from: "hand:0", to: "slot:0:1" },
  ]);
});

test("goods come from the tile that fired, after it", () => {
  const [glow, ...flights] = cuesFor([
    { kind: "fire", seat: 0, cell: 4, tile: "any" },
    { kind: "gain", seat: 0, goods: { debris: 2 } },
  ]);

  expect(glow).toEqual({ kind: "glow", to: "cell:0:4", at: 0 });
  expect(flights).toMatchObject(Array(2).fill({ from: "cell:0:4", to: "debris:0" }));
  expect(flights.every(({ at }) => at > 0)).toBe(true);
});

test("however much happens, all is under way within half a second", () => {
  const cues = cuesFor(Array(20).fill({ kind: "gain", seat: 0, goods: { ship: 20 } }));

  expect(cues).toHaveLength(20 * 5);
  expect(Math.max(...cues.map(({ at }) => at))).toBeLessThan(500);
});

test("an undo flies the pieces back at once, and lights nothing", () => {
  const cues = cuesFor([{ kind: "fire", seat: 0, cell: 4, tile: "any" }, PLAY], true);
  expect(cues).toMatchObject([{ from: "slot:0:1", to: "card:first", at: 0 }]);
});

test("an event that moves nothing delays nothing", () => {
  expect(cuesFor([{ kind: "move", seat: 0, final: false }, PLAY])).toEqual(cuesFor([PLAY]));
});
