import { afterEach, expect, test, vi } from "vitest";
import { backend } from "../../backend";
import { noAnswer } from "../../backend/errors";
import type { TrialAnswer } from "../../backend/trials";
import { trialOf, TrialRun } from "./trialRun.svelte";

afterEach(() => vi.restoreAllMocks());

/** Has each step play one game, in stages that end at 2 and at 4. */
const playOneAtATime = () =>
  vi.spyOn(backend, "tryPack").mockImplementation(async (_, tally) => {
    const games = (tally?.games ?? 0) + 1;
    const [goal, next_goal] = games > 2 ? [4, null] : [2, 4];
    return { tally: { games }, report: { games, goal, next_goal } } as TrialAnswer;
  });

const settled = (run: TrialRun) => vi.waitFor(() => expect(run.action.busy).toBe(false));

test("a trial stops after each stage, and goes on only when asked", async () => {
  playOneAtATime();
  const run = new TrialRun("standard");
  run.show()();
  run.show();
  await settled(run);
  run.show();
  expect([run.report?.games, run.playing, run.goal]).toEqual([2, false, 4]);
  await run.play();
  expect([run.report?.games, run.playing, run.goal]).toEqual([4, false, null]);
});

test("a hidden trial keeps the step under way, and asks for no more", async () => {
  playOneAtATime();
  const run = trialOf("mine");
  run.show()();
  await settled(run);
  expect(trialOf("another").report).toBeNull();
  expect([trialOf("mine").report?.games, run.playing]).toEqual([1, true]);
});

test("a failed step loses no games", async () => {
  const step = playOneAtATime();
  const run = new TrialRun("standard");
  run.show();
  step.mockRejectedValueOnce(noAnswer());
  await settled(run);
  expect([run.report?.games, run.playing, !!run.action.error]).toEqual([1, false, true]);
  await run.play();
  expect([run.report?.games, run.action.error]).toEqual([2, null]);
});
