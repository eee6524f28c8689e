/** What the home page leads with. */
import type { OwnTable } from "../api/types";
import { type Level, levelAbove } from "../ending/levels";
import { heldSeats } from "../online/seats/seats";
import type { Roster } from "../opponents/roster";
import { isAbsent, isMyTurn, secondsLeft } from "./gameStatus";

export type NextUp =
  | { kind: "resume"; game: OwnTable }
  | { kind: "level"; game: OwnTable; seat: number; level: Level }
  | { kind: "lesson" | "again" };

const isUnderWay = (game: OwnTable) =>
  !game.is_over && heldSeats(game).some((seat) => !game.seats[seat].resigned);

/** Returns what to play next. `lesson` is the id of a table whose lesson is unfinished. */
export function nextUp(
  listed: OwnTable[],
  lesson: string | undefined,
  roster: Roster | null = null,
): NextUp {
  const games = listed.filter(({ damaged }) => !damaged);
  const open = games.filter(isUnderWay);
  const mine = open.filter(isMyTurn);
  const least = Math.min(...mine.map(secondsLeft));
  const game = open.find(isAbsent) ?? mine.find((it) => secondsLeft(it) === least) ?? open.at(0);
  if (game) return game.id === lesson ? { kind: "lesson" } : { kind: "resume", game };
  if (lesson || !games.length) return { kind: "lesson" };
  const last = games.reduce((a, b) => (Date.parse(b.updated) > Date.parse(a.updated) ? b : a));
  const seat = heldSeats(last).find((held) => last.winners.includes(held));
  const kinds = last.seats.map(({ kind }) => kind);
  // A challenge leads on to the next challenge, which the page offers anyway.
  const level = last.source !== "challenge" && levelAbove(kinds, last.hal_start, roster);
  return seat !== undefined && level
    ? { kind: "level", game: last, seat, level }
    : { kind: "again" };
}
