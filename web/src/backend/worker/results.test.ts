import { expect, test } from "vitest";
import { resultsToAdd } from "./results";

const result = (table_id: string, score: number) => ({
  table_id,
  score,
  won: false,
  bot: null,
  hal_start: 10,
});
const tables = (endings: Record<string, string>) =>
  Object.entries(endings).map(([id, snapshot]) => ({ id, snapshot }));

test("a game that ended differently in two browsers counts once for each ending", () => {
  const [phone, laptop, copy] = [result("game", 30), result("game", 50), result("copy", 50)];
  const onPhone = tables({ game: "low", copy: "high" });
  const copied = new Map([["game", "copy"]]);
  expect(resultsToAdd([laptop], copied, [phone], onPhone)).toEqual([copy]);
  expect(resultsToAdd([laptop], copied, [phone, copy], onPhone)).toEqual([]);

  const onLaptop = tables({ game: "high", copy: "high", other: "low" });
  const back = resultsToAdd([phone, copy], new Map([["game", "other"]]), [laptop], onLaptop);
  expect(back).toEqual([result("other", 30)]);
});

test("the result of a deleted game is added once", () => {
  const [known, lacking] = [result("a", 1), result("b", 2)];
  expect(resultsToAdd([known, lacking], new Map(), [known], [])).toEqual([lacking]);
});
