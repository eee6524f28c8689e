/** Decides whose hand a shared screen may show. Nothing but "Take over" uncovers one. */
import type { LogEntry, Mission, TableState, View } from "../api/types";

/** What the player whose hand has just been covered may still do. */
export interface Handover {
  seat: number;
  /** The version that they may undo. */
  undoable: number | null;
  /** The cards that they may still look at, until they pass the screen on. */
  drawn: Mission[];
}

export function handoverFrom(state: TableState, drawn: Mission[] = []): Handover | null {
  const { seat, can_undo, version } = state;
  return seat === null ? null : { seat, undoable: can_undo ? version : null, drawn };
}

/** Returns what remains of a handover, once the table is as `state` has it. */
export function handoverAt(handover: Handover | null, state: TableState, people: number[]) {
  if (!handover || !people.includes(handover.seat)) return null;
  const nothingToPass = state.is_over || awaitedIn(state, people) === handover.seat;
  return nothingToPass && handover.drawn.length ? { ...handover, drawn: [] } : handover;
}

/** Returns the one of `people`, the seats at this screen, who must decide. */
export function decidingIn({ current_seat: seat, seats }: TableState, people: number[]) {
  return seat !== null && people.includes(seat) && !seats[seat].stand_in ? seat : null;
}

/**
 * Returns the person who is to take over. Someone who is left alone at a covered screen may do so
 * out of turn.
 */
export function awaitedIn(state: TableState, people: number[]): number | null {
  const seat = people.length === 1 ? people[0] : decidingIn(state, people);
  return seat === state.seat ? null : seat;
}

/** Returns whether the viewer is done with a shared screen: another must decide, or a bot plays for them. */
export function mustCover(state: TableState, people: number[]): boolean {
  if (state.seat === null || people.length < 2) return false;
  return awaitedIn(state, people) !== null || !!state.seats[state.seat].stand_in;
}

/** Returns the seat to show, or null for none, when the seats at this screen have changed. */
export function viewerAfterReseating(
  shown: Pick<TableState, "started" | "seat"> | null,
  before: number[],
  now: number[],
): number | null {
  const gained = now.some((seat) => !before.includes(seat));
  if (!shown?.started || gained) return now.length === 1 ? now[0] : null;
  // The others may still be at the screen, so even the last seat left waits to be taken over.
  return shown.seat !== null && now.includes(shown.seat) ? shown.seat : null;
}

/** Returns a view without its viewer's hand, or the faces of the cards in their slots. */
export function publicView(view: View): View {
  const players = view.players.map((player) => ({
    ...player,
    hand: null,
    slots: player.slots.map((slot) => slot && { ...slot, card: null }),
  }));
  return { ...view, seat: null, players };
}

/** The fields of a state in which its viewer can play nothing. */
export const NO_OFFERS = { moves: [], reasons: {}, can_undo: false, can_redo: false, hints: false };

/** Returns the state as a spectator sees it, for when there is no time to ask the backend. */
export function withoutSecrets(state: TableState): TableState {
  const view = publicView(state.view);
  return { ...state, ...NO_OFFERS, can_export: false, seat: null, view, log: [], scenes: [] };
}

/** Returns the log with no lines, as the page cannot tell which of them are secret. */
export const withoutLines = (log: LogEntry[]) => log.map((entry) => ({ ...entry, lines: [] }));
