import { expect, test } from "vitest";
import { card, entry, line, offer, seat, state, view } from "../testing/tables";
import {
  awaitedIn,
  handoverAt,
  mustCover,
  viewerAfterReseating,
  withoutLines,
  withoutSecrets,
} from "./cover";

const BOTH = [0, 1];
const relieved = seat({ stand_in: "easy" });

test("a hand is covered when another person here must decide, or a bot plays for its owner", () => {
  expect(mustCover(state({ current_seat: 1 }), BOTH)).toBe(true);
  expect(mustCover(state({ seats: [relieved, seat()] }), BOTH)).toBe(true);
});

test("a hand stays in sight while its owner decides, or waits for a bot or a distant friend", () => {
  expect(mustCover(state(), BOTH)).toBe(false);
  expect(mustCover(state({ current_seat: 1, seats: [seat(), relieved] }), BOTH)).toBe(false);
  expect(mustCover(state({ current_seat: 1 }), [0])).toBe(false);
});

test("someone left alone at a covered screen may take over out of turn", () => {
  expect(awaitedIn(state({ seat: null }), [1])).toBe(1);
  expect(awaitedIn(state({ seat: null }), [])).toBeNull();
});

test.each([
  ["a lone player's page opens", null, [], [1], 1],
  ["a shared screen's page opens", null, [], BOTH, null],
  ["the other person leaves", 0, BOTH, [0], 0],
  ["the viewer leaves", 0, BOTH, [1], null],
  ["someone joins the screen", 0, [0], BOTH, null],
])("the viewer is chosen afresh when %s", (_, shown, before, now, viewer) => {
  const table = shown === null ? null : { started: true, seat: shown };
  expect(viewerAfterReseating(table, before, now)).toBe(viewer);
});

test("a new card can be looked at only while there is someone to pass the screen to", () => {
  const handover = { seat: 0, undoable: 1, drawn: [card("new")] };
  const covered = (current_seat: number) => state({ seat: null, current_seat });

  expect(handoverAt(handover, covered(1), BOTH)).toBe(handover);
  expect(handoverAt(handover, covered(0), BOTH)?.drawn).toEqual([]);
  expect(handoverAt(handover, covered(1), [1])).toBeNull();
});

test("covering with no backend leaves no card, move or line of the log", () => {
  const log = [entry(1, 0, { lines: [line("draw", 0)] })];

  const covered = withoutSecrets(state({ moves: [offer("card X")], log, can_undo: true }));

  expect(covered.view).toEqual(view(null));
  expect(covered).toMatchObject({ seat: null, moves: [], log: [], can_undo: false });
  expect(withoutLines(log)).toEqual([entry(1, 0)]);
});
