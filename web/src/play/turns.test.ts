import { expect, test } from "vitest";
import type { LogEntry } from "../api/types";
import { entry, line } from "../testing/tables";
import { forcedRolls, recentTurns, turnsOf } from "./turns";

const shape = (log: LogEntry[]) =>
  turnsOf(log).map(({ seat, lines, current }) => [seat, lines.map(({ kind }) => kind), current]);

const SETUP = entry(0, null, { lines: [line("first-player", 0)] });
const TAKEN = entry(1, 0, { lines: [line("take-die", 0, { headline: true })] });

test("a turn spans moves, holds another's choice, and is current until the next begins", () => {
  const visit = [SETUP, TAKEN, entry(2, 1, { lines: [line("owners-use", 1)] })];
  const ended = entry(3, 0, { lines: [line("draw", 0), line("turn", 1)] });

  expect(shape(visit)).toEqual([
    [null, ["first-player"], false],
    [0, ["take-die", "owners-use"], true],
  ]);
  expect(shape([...visit, ended]).at(-1)).toEqual([0, ["take-die", "owners-use", "draw"], false]);
});

test("Hal's turn and the final scoring are found inside the move that holds them", () => {
  const lines = [line("draw", 0), line("turn", 1), line("hal-card", 1)];
  const last = entry(2, 0, { lines: [...lines, line("final-scoring", null), line("score", 0)] });

  expect(shape([SETUP, TAKEN, last]).slice(2)).toEqual([
    [1, ["hal-card"], false],
    [null, ["final-scoring", "score"], true],
  ]);
});

test("a choice of bonus belongs to the setup, and a boost to the first turn", () => {
  const log = [
    SETUP,
    entry(1, 1, { lines: [line("gain", 1)] }),
    entry(2, 0, { lines: [line("turn-tile", 0)] }),
  ];
  expect(shape(log)).toEqual([
    [null, ["first-player", "gain"], false],
    [0, ["turn-tile"], true],
  ]);
});

test("a log that begins in the middle of a turn gives it to whoever moved", () => {
  expect(shape([entry(0, null), TAKEN])).toEqual([[0, ["take-die"], true]]);
});

test("a recap has the turns with missed lines, and knows how much of the first was seen", () => {
  const missed = entry(2, 1, { lines: [line("owners-use", 1)] });
  expect(turnsOf([SETUP, TAKEN, missed], 2)).toMatchObject([{ seat: 0, seen: 1 }]);
});

test("the recent turns are the last of all the turns, at every length of the log", () => {
  const moves = Array.from({ length: 40 }, (_, n) => {
    const seat = (n >> 1) % 2;
    const lines =
      n % 2
        ? [line("draw", seat), line("turn", 1 - seat)]
        : [line("take-die", seat, { headline: true })];
    return entry(n + 1, seat, { lines });
  });

  for (const length of moves.keys()) {
    const log = [SETUP, ...moves.slice(0, length)];
    expect(recentTurns(log, 5)).toEqual(turnsOf(log).slice(-5));
  }
});

test("a Sequence B is forced if it comes in the move that opens its turn", () => {
  const forced = entry(2, 0, { lines: [line("turn", 1), line("sequence-b", 1), line("turn", 0)] });
  const chosen = entry(3, 0, { lines: [line("sequence-b", 0)] });
  const log = [SETUP, TAKEN, forced, chosen];

  expect(forcedRolls(log, 1)).toEqual([{ index: 2, seat: 1 }]);
  expect(forcedRolls(log, 2)).toEqual([]);
});
