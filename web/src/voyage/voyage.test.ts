import { expect, test } from "vitest";
import type { ProgressEntry } from "../api/types";
import { stopAt } from "./course";
import { bestGrades, nextChallenge, starsOf } from "./stars";

const challenges = ["first", "second", "third"].map((id) => ({ id }));
const gradesOf = (...tries: [string, number][]) =>
  bestGrades(
    tries.map(([challenge, grade]) => ({ kind: "challenge", challenge, grade }) as ProgressEntry),
  );

test("a worse try takes no star away", () => {
  const grades = gradesOf(["first", 1], ["first", 3], ["first", 0], ["third", 2], ["retired", 3]);
  expect(grades.get("first")).toBe(3);
  expect(starsOf(challenges, grades)).toBe(5);
});

test("the next challenge has no star, or else is the first that lacks one", () => {
  const next = (...grades: number[]) =>
    nextChallenge(challenges, new Map(grades.map((grade, n) => [challenges[n].id, grade])))?.id;
  expect([next(), next(1, 0, 2), next(3, 2, 1), next(3, 3, 3)]).toEqual([
    "first",
    "second",
    "second",
    undefined,
  ]);
});

test("each stop of the course is beside the last", () => {
  const columns = Array.from({ length: 7 }, (_, n) => stopAt(n, 3).column);
  expect(columns).toEqual([0, 1, 2, 2, 1, 0, 0]);
  expect(stopAt(6, 3).row).toBe(2);
});
