import { expect, test } from "vitest";
import { LANDING_MS } from "../motion/cues";
import type { GameEvent } from "../motion/events";
import { view } from "../testing/tables";
import { Crowd } from "./crowd";
import { soundtrack } from "./soundtrack";

const heard = (events: GameEvent[], stretch = 1, backwards = false) =>
  soundtrack({ before: view(0), after: view(0), events, backwards }, stretch);

const PLAY: GameEvent = { kind: "play-card", seat: 0, colour: "gray", slot: 1, card: "first" };

test("a card is heard as it lands, at any speed, and at once if it does not fly", () => {
  for (const stretch of [1, 0.6, 0])
    expect(heard([PLAY], stretch)).toEqual([{ sound: "card", after: LANDING_MS * stretch }]);
});

test("the most telling sound is listed first, whenever it comes", () => {
  const notes = heard([
    { kind: "gain", seat: 0, goods: { debris: 1 } },
    { kind: "draw", seat: 1, colour: "gray", count: 1 },
    { kind: "advance", seat: 0, advances: 1 },
  ]);
  expect(notes.map(({ sound }) => sound)).toEqual(["advance", "draw", "token"]);
});

test("an undo has one sound, whatever it takes back", () => {
  expect(heard([PLAY, PLAY], 1, true)).toEqual([{ sound: "undo", after: 0 }]);
});

test("a flood of goods is only a few sounds", () => {
  const crowd = new Crowd();
  const notes = heard(Array(20).fill({ kind: "gain", seat: 0, goods: { debris: 9 } }));
  const admitted = notes.filter(({ sound, after }) => crowd.admit(sound, after / 1000, 0));
  expect([notes.length, admitted.length]).toEqual([100, 5]);
});

test("a slight sound gives way to three that tell more, until one is cut or they end", () => {
  const crowd = new Crowd();
  const [release] = (["advance", "ravager", "roll"] as const).map((it) => crowd.admit(it, 0, 0));
  expect(crowd.admit("token", 0.1, 0)).toBeNull();
  expect(crowd.admit("token", 2, 0)).not.toBeNull();
  release!();
  expect(crowd.admit("token", 0.1, 0)).not.toBeNull();
  expect(crowd.admit("spes", 0.1, 0)).not.toBeNull();
});
