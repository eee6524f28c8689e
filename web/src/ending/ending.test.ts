import { afterEach, expect, test, vi } from "vitest";
import { Ceremony } from "./ceremony.svelte";
import { levelAbove } from "./levels";
import { milestonesOf } from "./milestones";

afterEach(() => vi.useRealTimers());

function begin() {
  vi.useFakeTimers();
  const ceremony = new Ceremony({ theme: "spes", lines: 3, verdict: "victory", stretch: 1 });
  ceremony.start();
  return ceremony;
}

test("the scene comes first, then each line, and the winner last", () => {
  const ceremony = begin();
  const seen = [];
  while (vi.getTimerCount()) {
    vi.advanceTimersToNextTimer();
    seen.push(`${ceremony.phase} ${ceremony.counted}`);
  }
  expect(seen).toEqual(["count 0", "count 1", "count 2", "count 3", "told 3"]);
});

test("an ending that is skipped does not go on", () => {
  const ceremony = begin();
  ceremony.finish();
  vi.runAllTimers();
  expect(ceremony.phase).toBe("told");
});

const hal = (games: number, wins: number, best: number) => ({
  bot: null,
  hal_start: 10,
  games,
  wins,
  best,
});
const OTHER = { ...hal(9, 9, 99), hal_start: 5 };

test.each([
  ["a first game, won", hal(1, 1, 40), [], true, 0],
  ["a first game, lost", hal(1, 0, 40), [], false, 0],
  ["a first win, with the best score", hal(3, 1, 47), [hal(2, 0, 40)], true, 7],
  ["a second win, with an equal score", hal(3, 2, 40), [hal(2, 1, 40)], false, 0],
  ["a loss after a resignation", hal(2, 0, 30), [hal(1, 0, 0)], false, 0],
])("the milestones of %s", (_, row, others, firstWin, margin) => {
  const reached = milestonesOf([OTHER, row], [OTHER, ...others]);
  expect(reached).toEqual({ bot: null, hal_start: 10, firstWin, margin });
});

test("a game that the record leaves out has no milestones", () => {
  expect(milestonesOf([hal(1, 1, 40)], [hal(1, 1, 40)])).toBeNull();
});

test.each([
  [["human"], 5, { hal_start: 10 }],
  [["human"], 20, null],
  [["random", "human"], null, { bot: "easy" }],
  [["human", "normal", "easy"], null, { bot: "expert" }],
  [["human", "trader"], null, { bot: "expert" }],
  [["human", "easy", "expert"], null, { bot: "master" }],
  [["human", "easy", "master"], null, null],
  [["human", "elite"], null, null],
  [["human", "easy", "mine:Bot"], null, null],
  [["human", "human", "easy"], null, null],
])("the level above %j with Hal on %j", (kinds, halStart, level) => {
  const levels = ["random", "easy", "normal", "expert", "master"];
  // The host has an `elite` of its own.
  const bots = [...levels.toSpliced(3, 0, "trader"), "elite"];
  expect(levelAbove(kinds, halStart, { bots, levels, styles: ["trader"] })).toEqual(level);
});
