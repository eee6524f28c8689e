/** Small table states for the tests, with only the parts that the page's logic reads. */
import type { Line, LogEntry, Mission, Offer, OwnTable, TableState, View } from "../api/types";
import { type Message, verbatim } from "../language/messages";

type Seat = TableState["seats"][number];

export const seat = (more: Partial<Seat> = {}) =>
  ({ name: "Ada", kind: "human", stand_in: null, resigned: false, ...more }) as Seat;

export const card = (id: string) => ({ id, colour: "gray" }) as Mission;

export const offer = (move: string, picks: string[] = [], more: Partial<Offer> = {}) =>
  ({
    move,
    picks,
    label: verbatim(move),
    button: false,
    ask: false,
    times: 1,
    onto: null,
    ...more,
  }) as Offer;

export const entry = (index: number, seat: number | null, more: Partial<LogEntry> = {}) =>
  ({ index, seat, by_bot: false, lines: [], ...more }) as LogEntry;

export const line = (
  kind: Line["kind"],
  seat: number | null,
  more: Partial<Omit<Line, "message"> & { message: Message }> = {},
) =>
  ({
    kind,
    seat,
    message: verbatim(kind),
    headline: false,
    follows: false,
    amounts: [],
    ...more,
  }) as Line;

/** Returns a view of two players, in which only the viewer's cards have faces. */
export function view(viewer: number | null, hand = ["first"], turn = 0): View {
  const players = [0, 1].map((seat) => ({
    seat,
    role: "seat",
    hand: seat === viewer ? { missions: hand.map(card), drawn: [], ravagers: [] } : null,
    slots: [{ colour: "gray", card: seat === viewer ? card("played") : null }, null],
    grid: [],
    places: [],
    ejected_tiles: [],
    dice: [],
  }));
  const technology = { display: [], advanced: [], gone: [] };
  return {
    seat: viewer,
    turn,
    players,
    sectors: [],
    technology,
    taken_die: null,
  } as unknown as View;
}

/** Returns a table of two people at which seat 0 is to move, as seat 0 sees it. */
export function state(more: Partial<TableState> = {}): TableState {
  const viewer = more.seat === undefined ? 0 : more.seat;
  return {
    id: "T",
    version: 1,
    played: 0,
    seat: viewer,
    current_seat: 0,
    seats: [seat(), seat({ name: "Ben" })],
    started: true,
    is_over: false,
    can_undo: false,
    moves: [] as Offer[],
    log: [] as LogEntry[],
    view: view(viewer),
    ...more,
  } as TableState;
}

/** Returns what a browser holds at that table. Seat n's token is "token n". */
export const holding = (...held: number[]) =>
  ({
    id: "T",
    host_token: null,
    seats: [0, 1].map((n) => ({ ...seat(), token: held.includes(n) ? `token ${n}` : null })),
  }) as OwnTable;
