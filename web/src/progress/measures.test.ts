import { expect, test } from "vitest";
import type { ProgressEntry } from "../api/types";
import type { GameFinished } from "../deals/types";
import yardsticks from "./master.json";
import {
  commonest,
  marksAround,
  reviews,
  runningMeans,
  scoredGames,
  sourcesBeside,
} from "./measures";

const game = (fields: Partial<GameFinished>) =>
  ({ kind: "game", recorded: true, players: 1, advanced: false, ...fields }) as GameFinished;

test("a known deal and a resigned game have no score to compare", () => {
  const games = [game({}), game({ recorded: false }), game({ forfeited: true })];
  expect(scoredGames(games)).toEqual([games[0]]);
});

test("a review stands where its game does, and that of an imported game is left out", () => {
  const day = (n: number) => `2027-01-0${n}T10:00:00Z`;
  const review = (key: string, n: number) =>
    ({ kind: "review", key, time: day(n) }) as ProgressEntry;
  const games = ["old", "new"].map((key, n) => game({ key, time: day(n + 1) }));
  const entries = [...games, review("new", 3), review("imported", 4), review("old", 5)];
  expect(reviews(entries).map(({ key }) => key)).toEqual(["old", "new"]);
});

test("master's points are those of the modes that the player played", () => {
  const masters = [
    { players: 1, advanced: false, sources: { start: 5, tiles: 10, spes: 0.2 } },
    { players: 1, advanced: true, sources: { start: 5, tiles: 20, boosts: 4 } },
  ];
  const games = [
    game({ sources: { tiles: 3 } }),
    game({ advanced: true, sources: { "damaged-dice": -2 } }),
  ];
  expect(sourcesBeside(games, masters)).toEqual([
    { source: "tiles", own: 1.5, masters: 15 },
    { source: "boosts", own: 0, masters: 2 },
    { source: "damaged-dice", own: -1, masters: 0 },
  ]);
});

test("master is measured in every mode", () => {
  expect(new Set(yardsticks.map(({ players, advanced }) => players + 4 * +advanced)).size).toBe(8);
});

test("mistakes add up across reviews", () => {
  expect(commonest([{ mistakes: { a: 1, b: 2 } }, { mistakes: { a: 2 } }])).toEqual([
    { kind: "a", count: 3 },
    { kind: "b", count: 2 },
  ]);
});

test("a running mean starts with what there is", () => {
  expect(runningMeans([2, 4, 9, 2], 3)).toEqual([2, 3, 5, 5]);
});

test("an axis has room for one value, and for any spread", () => {
  expect(marksAround([80], [10, 20])).toEqual([80, 90]);
  expect(marksAround([43, 97], [10, 20])).toEqual([40, 60, 80, 100]);
  expect(marksAround([0, 900], [10, 20])).toEqual([0, 300, 600, 900]);
});
