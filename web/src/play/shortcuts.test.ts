import { expect, test } from "vitest";
import { entry, offer, state } from "../testing/tables";
import { hasOnlyToEnd } from "./shortcuts";

const moves = [offer("end-turn")];

test("a turn ends by itself only when nobody could undo or do anything", () => {
  expect(hasOnlyToEnd(state({ moves }), entry(1, 0))).toBe(true);
  expect(hasOnlyToEnd(state({ moves }), entry(1, 1, { by_bot: true }))).toBe(true);

  expect(hasOnlyToEnd(state({ moves }), entry(1, 1))).toBe(false);
  expect(hasOnlyToEnd(state({ moves, can_undo: true }), entry(1, 0))).toBe(false);
  expect(hasOnlyToEnd(state({ moves, can_redo: true }), entry(1, 0))).toBe(false);
  expect(hasOnlyToEnd(state({ moves: [...moves, offer("flip")] }), entry(1, 0))).toBe(false);
});
