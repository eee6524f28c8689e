import { expect, test } from "vitest";
import { listed, recordOf, roleOf } from "./listing";
import type { TableRecord } from "./records";

const table = (id: string, day: number, fields: Partial<TableRecord>) =>
  ({
    id,
    updated: `2020-01-0${day}T00:00:00Z`,
    seats: '[{"kind":"easy"},{"kind":"human"}]',
    summary: "{}",
    table_options: '{"daily":"2020-01-01"}',
    awaited: null,
    is_over: false,
    ...fields,
  }) as TableRecord;

test("games that wait for a person come first, and a damaged one spoils no other", () => {
  const games = listed([
    table("over", 5, { is_over: true }),
    table("damaged", 4, { seats: "[" }),
    table("older turn", 1, { awaited: 0 }),
    table("turn", 2, { awaited: 1 }),
  ]);
  expect(games.map(({ id }) => id)).toEqual(["turn", "older turn", "damaged", "over"]);
  expect(games.map(({ damaged }) => damaged)).toEqual([false, false, true, false]);
  expect(games[0].seats.map(({ token }) => roleOf(token))).toEqual([null, 1]);
  expect(games[0].options?.daily).toBe("2020-01-01");
});

test("the record has a row for each opponent, the most played first", () => {
  const hal = { table_id: "", bot: null, hal_start: 10 };
  const easy = { table_id: "", bot: "easy", hal_start: null };
  expect(
    recordOf([
      { ...hal, won: false, score: 20 },
      { ...easy, won: true, score: 50 },
      { ...easy, won: false, score: 30 },
    ]),
  ).toEqual([
    { bot: "easy", hal_start: null, games: 2, wins: 1, best: 50 },
    { bot: null, hal_start: 10, games: 1, wins: 0, best: 20 },
  ]);
});
