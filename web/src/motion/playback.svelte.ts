import { untrack } from "svelte";
import type { LogEntry, TableState } from "../api/types";
import { NO_OFFERS } from "../play/cover";
import type { Session } from "../play/session.svelte";
import { Stable } from "../play/stable.svelte";
import { type Beat, beatsOf, botIsToMove, covered, endsTurn, eventsOf, movesIn } from "./beats";
import { captionOf } from "./caption";
import type { Change, GameEvent } from "./events";
import { pace } from "./speed.svelte";

/**
 * The most beats that may wait, about two rounds of three bots. Past it, the oldest are dropped.
 */
const MOST_WAITING = 60;

/** What the table shows, which may trail the session while others' moves play out. */
export class Playback {
  readonly #session: Session;

  /** The session's state as it was last told. The last of the beats shows it. */
  #newest: TableState;
  #beat: Beat | null = null;
  #waiting: Beat[] = [];
  /** Stands in for the session, so that the moves which queue up behind a beat redraw nothing. */
  #held = $state.raw<{ beat: Beat; state: TableState; log: LogEntry[] } | null>(null);
  #trailing = $state(false);
  /** The last beat that the log had something to say about. */
  #told = $state.raw<Beat | null>(null);
  /** Set while a beat is being held. */
  #timer: number | undefined;
  /** True after a skip, for as long as bots are to move. Their moves are then shown at once. */
  #hurrying = false;

  #drawn: TableState;
  /** By the number of moves played, the events of the last, to play them backwards. */
  readonly #past: (GameEvent[] | null)[] = [];

  /** Called just before the page is redrawn, with the change to animate, or null for a jump. */
  onchange: (change: Change | null) => void = () => {};

  readonly #shown: TableState = $derived.by(() => this.#held?.state ?? this.#session.state!);

  readonly #view = new Stable(() => this.#shown.view);
  readonly state: TableState = $derived({ ...this.#shown, view: this.#view.current });

  readonly log: LogEntry[] = $derived.by(() => this.#held?.log ?? this.#session.log);

  /** The log's sentences for the beat that is showing, or null once there is nothing to skip. */
  readonly caption = $derived.by(() => {
    const told = this.#told;
    if (!this.trailing && !(told && botIsToMove(this.state))) return null;
    return told ? captionOf(logUpTo(this.log, told), told.lines[1] - told.lines[0]) : [];
  });

  constructor(session: Session) {
    this.#session = session;
    this.#newest = this.#drawn = session.state!;
    // Made before the table's own effects, it runs while the page still shows the old position.
    $effect.pre(() => {
      const state = this.#shown;
      untrack(() => this.#announce(state));
    });
    $effect(() => () => clearTimeout(this.#timer));
  }

  /** Whether beats are waiting to be shown. */
  get trailing(): boolean {
    return this.#trailing;
  }

  /** Whether the bots' moves are being rushed through, after a skip. */
  get hurrying(): boolean {
    return this.#hurrying;
  }

  /** The events that are being shown, while there is more to come. */
  get events(): GameEvent[] {
    return (this.trailing && this.#held?.beat.events) || [];
  }

  /** Whether what the caption tells was the end of a turn. */
  get betweenTurns(): boolean {
    return !!this.#told && endsTurn(this.#told);
  }

  /** Catches up, and stays caught up until a person is to move. */
  skip() {
    this.#hurrying = this.#session.people.length > 0 && botIsToMove(this.#newest);
    this.#catchUp();
  }

  #catchUp() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = [];
    this.#beat = this.#told = null;
    this.#hold();
  }

  #hold() {
    const beat = this.#beat;
    this.#trailing = this.#waiting.length > 0;
    const expected = this.#timer !== undefined && botIsToMove(this.#newest);
    if (!beat || !(this.#trailing || expected)) this.#held = null;
    else if (beat !== this.#held?.beat) {
      const state = { ...beat.state, ...NO_OFFERS };
      this.#held = { beat, state, log: logUpTo(this.#session.log, beat) };
    }
  }

  /** Queues the scenes of a live table's next state, or catches up if they are not to be shown. */
  hear(next: TableState) {
    this.#queue(next);
    // Told before the page begins to change, the animator measures it without laying it out.
    this.#announce(this.#shown);
  }

  #queue(next: TableState) {
    const last = this.#newest;
    this.#newest = next;
    const moves = next.played - last.played;
    const entry = this.#session.log.at(-1);
    const handedOn = next.seat !== last.seat;
    const hurrying = this.#hurrying;
    this.#hurrying &&= botIsToMove(next);

    if (hurrying || !pace.pause || document.hidden || moves < 0) return this.#catchUp();
    if (handedOn && (next.seat !== null || !this.#beat)) return this.#catchUp();
    // A person's move never waits its turn.
    if (moves && !entry?.by_bot) this.#catchUp();
    if (handedOn) {
      this.#beat &&= covered(this.#beat);
      this.#waiting = this.#waiting.map(covered);
    }
    this.#waiting = [...this.#waiting, ...beatsOf(next, entry, moves)].slice(-MOST_WAITING);
    if (this.#timer === undefined) this.#showNext();
    else this.#hold();
  }

  #showNext() {
    this.#timer = undefined;
    if (!this.#waiting.length) return this.#hold();
    if (!pace.pause) return this.#catchUp();
    const [beat, ...rest] = this.#waiting;
    this.#beat = beat;
    this.#waiting = rest;
    if (beat.told) this.#told = beat;
    this.#timer = setTimeout(() => this.#showNext(), beat.hold * pace.pause);
    this.#hold();
  }

  #announce(state: TableState) {
    const drawn = this.#drawn;
    this.#drawn = state;
    if (state.view === drawn.view) return;
    const moves = state.played - drawn.played;
    const beat = this.#beat?.state.view === state.view ? this.#beat : null;
    if (moves > 0) this.#past[state.played] = eventsOf(state);

    const made = eventsOf(state) ?? [];
    const undone = eventsOf(drawn) ?? this.#past[drawn.played] ?? [];
    const views = { before: drawn.view, after: state.view, backwards: false };
    if (state.seat !== drawn.seat) this.onchange(null);
    else if (beat?.events) this.onchange({ ...views, events: beat.events });
    else if (moves > 0 && moves === movesIn(made)) this.onchange({ ...views, events: made });
    else if (moves < 0 && -moves === movesIn(undone)) {
      this.onchange({ before: state.view, after: drawn.view, events: undone, backwards: true });
    } else this.onchange(null);
  }
}

function logUpTo(log: LogEntry[], { state, lines }: Beat): LogEntry[] {
  return log
    .filter(({ index }) => index <= state.played)
    .map((entry) =>
      entry.index < state.played ? entry : { ...entry, lines: entry.lines.slice(0, lines[1]) },
    );
}
