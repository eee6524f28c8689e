/** The list of games and the record, which the home page shows before Python has started. */
import type { OwnTable, RecordRow } from "../../api/types";
import type { Token } from "../interface";
import type { ResultRecord, TableRecord } from "./records";

const HOST = -1;

/** Returns a token's role. One browser holds every seat, so a token is only the role's number. */
export const roleOf = (token: Token) => (token === null ? null : Number(token));

/** A table that an earlier release stored lacks the later options. */
const NO_OPTIONS: Required<NonNullable<OwnTable["options"]>> = {
  hints: null,
  turn_seconds: null,
  club: null,
  title: "",
  rated: false,
  daily: null,
  practice: false,
  challenge: null,
  to_beat: null,
};

const UNKNOWN = {
  updated: new Date(0).toISOString(),
  seats: [],
  source: "dealt" as const,
  rematch: null,
  started: false,
  advanced: false,
  hal_start: null,
  current_seat: null,
  is_over: false,
  scores: [],
  winners: [],
  advances: 0,
  advances_to_spes: 0,
};

export function ownTable({ id, updated, source, rematch, ...record }: TableRecord): OwnTable {
  const held = { id, hosting: true, host_token: String(HOST), invitation: null };
  try {
    const seats = (JSON.parse(record.seats) as OwnTable["seats"]).map((seat, n) => ({
      name: seat.name,
      kind: seat.kind,
      stand_in: seat.stand_in,
      resigned: seat.resigned,
      invited: seat.invited,
      rematch: seat.rematch,
      // Seats that were stored by an earlier release have none.
      look: seat.look ?? { colour: null, emblem: null },
      late: false,
      absent: false,
      token: seat.kind === "human" ? String(n) : null,
    }));
    const summary = JSON.parse(record.summary);
    const options = { ...NO_OPTIONS, ...JSON.parse(record.table_options) };
    const known = { updated, source, rematch, seats, options };
    return { ...held, ...summary, ...known, started: true, damaged: false };
  } catch {
    return { ...held, ...UNKNOWN, damaged: true };
  }
}

const urgency = ({ awaited, is_over }: TableRecord) => (awaited !== null ? 0 : is_over ? 2 : 1);

/** Returns those that wait for a person, then the other unfinished ones, each the latest first. */
export const listed = (tables: TableRecord[]) =>
  tables
    .toSorted((a, b) => urgency(a) - urgency(b) || Date.parse(b.updated) - Date.parse(a.updated))
    .map(ownTable);

/** Returns the record against each opponent, the most played first. */
export function recordOf(results: ResultRecord[]): RecordRow[] {
  const rows = new Map<string, RecordRow>();
  for (const { bot, hal_start, won, score } of results) {
    const opponent = `${bot} ${hal_start}`;
    const row = rows.get(opponent) ?? { bot, hal_start, games: 0, wins: 0, best: score };
    const best = Math.max(row.best, score);
    rows.set(opponent, { ...row, games: row.games + 1, wins: row.wins + Number(won), best });
  }
  return [...rows.values()].sort(
    (a, b) =>
      b.games - a.games ||
      (a.bot ?? "").localeCompare(b.bot ?? "") ||
      (a.hal_start ?? 0) - (b.hal_start ?? 0),
  );
}
