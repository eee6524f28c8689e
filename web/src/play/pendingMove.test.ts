import { expect, test } from "vitest";
import type { LogEntry, TableState } from "../api/types";
import { text } from "../language/language.svelte";
import { verbatim } from "../language/messages";
import { entry, line, seat, state, view } from "../testing/tables";
import { type Outcome, outcomeOf } from "./pendingMove";

const took = (die: string) =>
  entry(1, 0, { lines: [line("take-die", 0, { message: verbatim(die) })] });
const FIRST = took("gray 1");

const at = (log: LogEntry[], more: Partial<TableState> = {}) => ({
  state: state({ played: log.length, ...more }),
  log,
});
const said = (outcome: Outcome) => (typeof outcome === "string" ? outcome : text(outcome.refusal));
const MOVE = { kind: "move", seat: 0, seen: at([FIRST]) } as const;
const UNDO = { ...MOVE, kind: "undo" } as const;

test("a move or an undo that the table shows has arrived", () => {
  expect(outcomeOf(MOVE, at([FIRST, entry(2, 0)]), [0])).toBe("done");
  expect(outcomeOf(UNDO, at([]), [0])).toBe("done");
});

test("it is sent again if only the version changed, even on a screen since covered", () => {
  expect(outcomeOf(MOVE, at([FIRST], { version: 2 }), [0])).toBe("resend");
  expect(outcomeOf(UNDO, at([FIRST], { version: 2, seat: null }), [0, 1])).toBe("resend");
});

test.each([
  ["the game has changed meanwhile", at([took("green 2")])],
  ["the game has changed meanwhile", at([took("green 2"), entry(2, 0)])],
  ["the game has changed meanwhile", at([FIRST], { view: view(0, ["redealt"]) })],
  ["a bot played for you meanwhile", at([FIRST, entry(2, 0, { by_bot: true })])],
  ["a bot is now playing for you", at([FIRST], { seats: [seat({ stand_in: "easy" })] })],
  ["you have resigned", at([FIRST], { seats: [seat({ stand_in: "easy", resigned: true })] })],
])("a move is not made if %s", (why, now) => {
  expect(said(outcomeOf(MOVE, now, [0]))).toBe(`Your move was not made, as ${why}.`);
});

test("nothing is undone for a seat that has left this screen", () => {
  expect(said(outcomeOf(UNDO, at([FIRST]), [1]))).toBe(
    "Nothing was undone, as the seat has been given a new link.",
  );
});

test("a move that the clock overtook is left to the clock's note", () => {
  const now = at([FIRST], { seats: [seat({ stand_in: "normal", late: true })] });
  expect(outcomeOf(MOVE, now, [0])).toBe("done");
});
