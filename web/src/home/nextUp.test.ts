import { expect, test } from "vitest";
import type { OwnTable } from "../api/types";
import { nextUp } from "./nextUp";

const me = { kind: "human", token: "0" };
const game = (id: string, fields: object = {}) =>
  ({
    id,
    updated: "2026-01-01T00:00:00Z",
    seats: [me],
    hal_start: 10,
    current_seat: 0,
    winners: [],
    ...fields,
  }) as unknown as OwnTable;
const over = { is_over: true, current_seat: null };

test("a newcomer is led to the lesson, and so is whoever left it unfinished", () => {
  expect(nextUp([], undefined).kind).toBe("lesson");
  expect(nextUp([game("guided")], "guided").kind).toBe("lesson");
});

test("a game that waits for you comes before one that waits for another", () => {
  const theirs = game("theirs", { seats: [me, { kind: "human" }], current_seat: 1 });

  expect(nextUp([theirs, game("mine")], undefined)).toMatchObject({ game: { id: "mine" } });
  expect(nextUp([theirs], undefined)).toMatchObject({ kind: "resume", game: { id: "theirs" } });
});

test("the last game leads to the next level if it was won, and is played again if not", () => {
  const won = game("won", { ...over, winners: [0] });
  const lostSince = game("lost", { ...over, updated: "2026-01-02T00:00:00Z" });

  expect(nextUp([won], undefined)).toMatchObject({ kind: "level", level: { hal_start: 15 } });
  expect(nextUp([won, lostSince], undefined).kind).toBe("again");
});

test("a game that you resigned, or that is damaged, is not gone on with", () => {
  const resigned = game("resigned", { seats: [{ ...me, resigned: true, stand_in: "normal" }] });

  expect(nextUp([resigned, game("bad", { damaged: true })], undefined).kind).toBe("again");
});
