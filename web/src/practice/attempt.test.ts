import { expect, test, vi } from "vitest";
import { refusal } from "../backend/errors";
import type { Click } from "../backend/practice";
import { verbatim } from "../language/messages";
import { state } from "../testing/tables";
import { Attempt, type Exercise } from "./attempt.svelte";

vi.mock("../backend", () => ({ backend: {} }));

async function opened() {
  const play = vi.fn(async (clicks: Click[]) => ({
    table: state({ played: clicks.length }),
    ended: clicks.at(-1)?.move === "end-turn",
  }));
  const judge = vi.fn(async (clicks: Click[]) => clicks.map(({ move }) => move).join());
  const attempt = new Attempt({ key: "K", log: [], play, judge } as unknown as Exercise<string>);
  await attempt.open(false);
  return { attempt, play, judge };
}

test("undo, restart and redo ask the host nothing, and each is a new version", async () => {
  const { attempt, play } = await opened();
  for (const move of ["card", "die"]) await attempt.play(move);
  await attempt.undo(true);
  expect(attempt.state).toMatchObject({ version: 4, played: 0, can_undo: false, can_redo: true });
  await attempt.redo();
  expect(attempt.state).toMatchObject({ version: 5, played: 1, can_undo: true, can_redo: true });
  expect(play).toHaveBeenCalledTimes(3);

  await attempt.play("other die");
  expect(attempt.state!.can_redo).toBe(false);
});

test("a turn that cannot be judged is left open, and an undo takes a verdict back", async () => {
  const { attempt, judge } = await opened();
  await attempt.play("die");
  judge.mockRejectedValueOnce(refusal(429, verbatim("too many")));
  await attempt.play("end-turn");
  expect(attempt.error).not.toBeNull();
  expect([attempt.stopped, attempt.busy, attempt.judging]).toEqual([null, false, false]);

  await attempt.play("end-turn");
  expect([attempt.verdict, attempt.error]).toEqual(["die,end-turn", null]);
  await attempt.undo();
  expect([attempt.verdict, attempt.stopped]).toEqual([null, null]);
});

test("the answer is followed to the end of the turn, and is not judged", async () => {
  const { attempt, judge } = await opened();
  await attempt.play("die");
  await attempt.showAnswer(async () => ["card", "other die"]);
  const moves = [];
  for (let next; (next = attempt.next); await attempt.play(next)) moves.push(next);
  expect(moves).toEqual(["card", "other die", "end-turn"]);
  expect(judge).not.toHaveBeenCalled();
});
