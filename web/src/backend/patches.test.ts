import { expect, test } from "vitest";
import type { MoveUpdate, Patch } from "../api/types";
import { state, view } from "../testing/tables";
import { afterMove } from "./patches";

const update = (...patches: Patch[]): MoveUpdate => ({
  kind: "move",
  table: state({ version: 2 }),
  patches,
});

test("a patch replaces its part, shares the rest, and leaves the old view as it was", () => {
  const before = view(0);

  const after = afterMove(before, update([["players", 0, "slots", 0], null], [["turn"], 3]));

  expect([after.version, after.view.turn, after.view.players[0].slots]).toEqual([
    2,
    3,
    [null, null],
  ]);
  expect(after.view.players[1]).toBe(before.players[1]);
  expect(after.view.players[0].hand).toBe(before.players[0].hand);
  expect(before).toEqual(view(0));
});

test("a patch with no path replaces the whole view", () => {
  expect(afterMove(view(0), update([[], view(1)])).view).toEqual(view(1));
});
