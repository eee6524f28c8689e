import type { LogEntry, Mission, TableState } from "../api/types";
import {
  awaitedIn,
  decidingIn,
  type Handover,
  handoverAt,
  handoverFrom,
  mustCover,
  withoutLines,
  withoutSecrets,
} from "./cover";

/** If the spectators' view takes longer than this to come, the page covers the hand by itself. */
const COVER_WITHIN_MS = 500;

/** What a shared screen reads of its session. */
export interface Shown {
  readonly state: TableState | null;
  readonly log: LogEntry[];
  readonly people: number[];
  readonly connection: { readonly closed: boolean };
}

/** What a shared screen asks its session to do. */
export interface Display {
  /** Fetches the table for a viewer, with its whole log, and retries while that is `wanted`. */
  fetch(seat: number | null, wanted: () => boolean): Promise<TableState>;
  /** Called with each state that was fetched in time, even one that will not be shown. */
  fetched(next: TableState): void;
  /** Called just before a new viewer's first state is shown. */
  viewerChanged(seat: number | null): void;
  show(next: TableState, log: LogEntry[]): void;
  failed(error: unknown, seat: number | null): void;
}

/**
 * Chooses whose view of the table is on the screen. Where several people share it, a seat's view is
 * fetched only once its owner has taken over, and is dropped as soon as another person must decide.
 */
export class SharedScreen {
  /** What the last player may still do, now that their hand is covered. */
  handover = $state.raw<Handover | null>(null);

  readonly #shown: Shown;
  readonly #display: Display;
  #viewer: number | null = null;
  #switching: Promise<void> | null = null;
  #switches = 0;

  constructor(shown: Shown, display: Display) {
    this.#shown = shown;
    this.#display = display;
  }

  /** The seat that is shown, or will be once the switch under way has ended. */
  get viewer(): number | null {
    return this.#viewer;
  }

  /** The switch of viewer that is under way, if any. Until it ends, offer no state to `take`. */
  get switching(): Promise<void> | null {
    return this.#switching;
  }

  /** The person who must take over the screen. */
  get awaited(): number | null {
    const { state, people } = this.#shown;
    return state && awaitedIn(state, people);
  }

  /** The person at this screen who must decide. */
  get deciding(): number | null {
    const { state, people } = this.#shown;
    return state && decidingIn(state, people);
  }

  /** Whether a hand is showing at a screen that others share. */
  get canCover(): boolean {
    const { state, people } = this.#shown;
    return people.length > 1 && !!state && state.seat !== null && !state.is_over;
  }

  /** Whether the last player has still to pass the screen on, as they have a new card to see. */
  get passing(): boolean {
    return !!this.handover?.drawn.length;
  }

  /**
   * Shows the viewer's next state and returns true, unless it ends their time at the screen. Then it
   * covers their hand instead, and lets them look at the cards that they have just `drawn`.
   */
  take(next: TableState, log: LogEntry[], drawn: Mission[]): boolean {
    if (!mustCover(next, this.#shown.people)) {
      this.#show(next, log, this.handover);
      return true;
    }
    const playsOn = !next.seats[next.seat!].stand_in;
    const handover = handoverFrom(next, playsOn ? drawn : []);
    const late = setTimeout(() => this.#hideSecrets(next, handover), COVER_WITHIN_MS);
    this.switchTo(null, handover).then(() => clearTimeout(late));
    return false;
  }

  /** Covers the viewer's hand at once, even with no connection. */
  cover() {
    if (!this.canCover) return;
    const state = this.#shown.state!;
    const handover = handoverFrom(state);
    this.switchTo(null, handover);
    this.#hideSecrets(state, handover);
  }

  /** Puts the last player's new card out of reach, so that the next may have the screen. */
  passOn() {
    this.handover &&= { ...this.handover, drawn: [] };
  }

  /** Shows a seat's view, or a spectator's. A later switch overrides one that is under way. */
  switchTo(seat: number | null, handover: Handover | null = null): Promise<void> {
    const number = ++this.#switches;
    const wanted = () => number === this.#switches && !this.#shown.connection.closed;
    this.#viewer = seat;
    this.#switching = this.#display.fetch(seat, wanted).then(
      (next) => (wanted() ? this.#arrive(next, handover) : undefined),
      (error) => (wanted() ? this.#display.failed(error, seat) : undefined),
    );
    return this.#switching;
  }

  /** Shows the first state of a new viewer, unless the table has moved on to someone else. */
  #arrive(next: TableState, handover: Handover | null) {
    this.#display.fetched(next);
    if (mustCover(next, this.#shown.people)) return this.switchTo(null);
    this.#switching = null;
    this.#display.viewerChanged(next.seat);
    // A screen that is covered already may have been passed on meanwhile.
    const stillCovered = next.seat === null && this.#shown.state?.seat === null;
    this.#show(next, next.log, stillCovered ? this.handover : handover);
  }

  #hideSecrets(state: TableState, handover: Handover | null) {
    if (this.#shown.state!.seat !== null)
      this.#show(withoutSecrets(state), withoutLines(this.#shown.log), handover);
  }

  #show(next: TableState, log: LogEntry[], handover: Handover | null) {
    this.handover = handoverAt(handover, next, this.#shown.people);
    this.#display.show(next, log);
  }
}
