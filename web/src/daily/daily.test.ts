import { expect, test } from "vitest";
import type { ProgressEntry } from "../api/types";
import { addDays, dateOf, isDate, noonOf, weekUntil } from "./days";
import { squaresOf } from "./squares";
import { dailyTries, streaks } from "./tries";

const begun = (date: string) => ({ kind: "daily", key: date, table: `at ${date}` });
const ended = (table: string, more = {}) => ({ kind: "game", key: table, score: 90, ...more });
const played = (...dates: string[]) => dates.flatMap((date) => [begun(date), ended(`at ${date}`)]);
const triesOf = (...entries: object[]) => dailyTries(entries as ProgressEntry[]);

test("a date is the one on the player's wall", () => {
  expect(dateOf(new Date(2027, 0, 31, 23, 59))).toBe("2027-01-31");
  expect(dateOf(new Date(2027, 1, 1, 0, 1))).toBe("2027-02-01");
  expect(dateOf(noonOf("2027-03-28"))).toBe("2027-03-28");
});

test("days are counted across months, years and leap days", () => {
  expect(addDays("2028-03-01", -1)).toBe("2028-02-29");
  expect(weekUntil("2027-01-02").at(-1)).toBe("2026-12-27");
  expect(["2027-02-29", "2027-2-1", "soon"].filter(isDate)).toEqual([]);
});

test("only the first try's table gives a day its score and its mark", () => {
  const date = "2027-01-05";
  const practice = [ended("practice"), { kind: "hint", key: "practice" }];
  expect(triesOf(begun(date), ...practice).get(date)).toMatchObject({ game: null, hinted: false });
  expect(triesOf(...played(date), { kind: "hint", key: `at ${date}` }).get(date)).toMatchObject({
    game: { score: 90 },
    hinted: true,
  });
});

test("a streak lives until a day passes with no score", () => {
  const tries = triesOf(...played("2026-12-30", "2026-12-31", "2027-01-01", "2027-01-04"));
  const on = (today: string) => streaks(tries, today).current;
  expect(["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-05"].map(on)).toEqual([3, 3, 0, 1]);
  expect(streaks(tries, "2027-02-01")).toEqual({ current: 0, longest: 3 });
  expect(streaks(triesOf(...played("no date")), "2027-02-01")).toEqual({ current: 0, longest: 0 });
});

test("a try in play keeps the streak alive, and resigning ends it", () => {
  const entries = [...played("2027-01-01"), begun("2027-01-02")];
  expect(streaks(triesOf(...entries), "2027-01-02")).toEqual({ current: 1, longest: 1 });
  const resigned = triesOf(...entries, ended("at 2027-01-02", { forfeited: true }));
  expect(streaks(resigned, "2027-01-02")).toEqual({ current: 0, longest: 1 });
});

test("the squares add up to the score, however its parts round", () => {
  const sources = { start: 5, placement: 24, activation: 10, ejection: 14, tiles: 4, spes: 9 };
  expect(squaresOf(66, sources).join(" ")).toBe(
    "placing placing placing activating ejected ejected rest",
  );
  expect(squaresOf(20, { placement: 30, "damaged-dice": -10 })).toEqual(["placing", "placing"]);
  expect(squaresOf(0, {})).toEqual([]);
});
