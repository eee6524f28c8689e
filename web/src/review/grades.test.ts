import { expect, test } from "vitest";
import { comparison } from "./grades";

test.each([
  [0, 0.5, "best"],
  [0.9, 1.4, "good"],
  [1.2, 1.6, "same"],
  [1.5, 6, "better"],
  [6, 6, "same"],
  [6.5, 6, "worse"],
])("a try that costs %d against %d is %s", (cost, was, expected) => {
  expect(comparison(cost, was)).toBe(expected);
});
