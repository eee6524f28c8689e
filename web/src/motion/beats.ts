/** Splits the states that the server sends into beats: the positions that a table stops at. */
import type { LogEntry, TableState } from "../api/types";
import { publicView } from "../play/cover";
import { isTold } from "../play/turns";
import type { GameEvent, Kind } from "./events";

export interface Beat {
  state: TableState;
  /** What led to it, or null if that is not known. */
  events: GameEvent[] | null;
  /** The lines of the last log entry that tell of it. */
  lines: [from: number, to: number];
  /** How many of those are shown. */
  told: number;
  /** How long it stays at the normal speed, in milliseconds. */
  hold: number;
}

/** How long one's own move stays: it needs no reading, only time for its pieces to land. */
const OWN_MS = 480;
const FIRST_LINE_MS = 640;
const NEXT_LINE_MS = 110;
const LONGEST_MS = 1080;
/** The events that take longer to watch than to read. */
const SLOW_KINDS: Kind[] = ["hal-card", "roll", "advance"];
const SLOW_MS = 950;
/**
 * How long a bot's step stays, by the first of these that it has. Its caption is a row of pictures
 * that grows through the turn, so there is nothing to read, and only the turn's end needs a pause.
 */
const BOTS_MS: [kinds: Kind[], hold: number][] = [
  [["ravager", "advance"], 620],
  [["turn", "roll", "place"], 480],
  [["play-card", "take-die", "action", "activate", "fly"], 220],
];
const BOTS_LEAST_MS = 90;

export const eventsOf = ({ scenes }: TableState) =>
  scenes.length ? scenes.flatMap((scene) => scene.events) : null;

/** Returns how many moves one click made, from their events. With none known, it is taken as one. */
export const movesIn = (events: GameEvent[]) =>
  events.filter(({ kind }) => kind === "move").length || 1;

/** Returns the beats that lead to `next`, which is `moves` moves on. `entry` is the log's last. */
export function beatsOf(next: TableState, entry: LogEntry | undefined, moves: number): Beat[] {
  const total = entry?.lines.length ?? 0;
  const toldOf = (lines: Beat["lines"]) => entry?.lines.slice(...lines).filter(isTold).length ?? 0;
  if (!next.scenes.length || moves !== movesIn(eventsOf(next)!)) {
    const lines: Beat["lines"] = [moves ? 0 : total, total];
    return [
      { state: next, events: null, lines, told: toldOf(lines), hold: moves ? FIRST_LINE_MS : 0 },
    ];
  }
  let from = 0;
  return next.scenes.map(({ still, events }, n) => {
    const lines: Beat["lines"] = [from, (from = still?.told ?? total)];
    const state = still
      ? { ...next, view: still.view, current_seat: still.view.active_seat, is_over: false }
      : next;
    const own = n === 0 && entry?.seat === next.seat && !entry.by_bot;
    const told = toldOf(lines);
    const hold = entry?.by_bot && !next.view.hal ? holdForBot(events) : holdFor(events, told, own);
    return { state, events, lines, told, hold };
  });
}

function holdFor(events: GameEvent[], lines: number, own: boolean): number {
  const reading = lines && Math.min(FIRST_LINE_MS + NEXT_LINE_MS * (lines - 1), LONGEST_MS);
  const slow = events.some(({ kind }) => SLOW_KINDS.includes(kind));
  return Math.max(own ? OWN_MS : reading, slow ? SLOW_MS : 0);
}

function holdForBot(events: GameEvent[]): number {
  if (events.every(({ kind }) => kind === "move")) return 0;
  const found = BOTS_MS.find(([kinds]) => events.some(({ kind }) => kinds.includes(kind)));
  return found?.[1] ?? BOTS_LEAST_MS;
}

/** Returns whether a turn ended with this beat, so that its view is already of the next one. */
export const endsTurn = ({ events }: Beat) => events?.at(-1)?.kind === "turn";

/** Returns the beat as a spectator would see it, for when its viewer has handed the screen on. */
export function covered(beat: Beat): Beat {
  return { ...beat, state: { ...beat.state, seat: null, view: publicView(beat.state.view) } };
}

export function botIsToMove({ current_seat, seats }: TableState): boolean {
  const seat = current_seat === null ? undefined : seats[current_seat];
  return !!seat && (seat.kind !== "human" || !!seat.stand_in);
}
