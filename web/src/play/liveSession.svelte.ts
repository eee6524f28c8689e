import { api, type RequestError, statusOf } from "../api/client";
import type { LogEntry, TableState } from "../api/types";
import { MoveSender } from "./moveSender";
import {
  awaitedIn,
  decidingIn,
  mustCover,
  type Handover,
  handoverAt,
  handoverFrom,
  viewerAfterReseating,
  withoutLines,
  withoutSecrets,
} from "./cover";
import { StateFeed } from "./stateFeed";
import type { PendingMove } from "./pendingMove";
import { Session } from "./session.svelte";
import { drawnAfter, isNews, logAfter } from "./updates";

/** If the spectators' view takes longer than this to come, the page covers the hand by itself. */
const COVER_WITHIN_MS = 500;

/**
 * A table that is being played: it takes the states that arrive, and the player's moves.
 *
 * At a shared screen a seat's view is shown only once its owner has taken over, and is dropped as
 * soon as another person must decide.
 */
export class LiveSession extends Session {
  readonly #feed = new StateFeed(this.connection, {
    has: () => ({ state: this.state!, own: this.own }),
    receive: (next) => this.#receive(next),
    rewound: () => this.#looking ?? this.#look(this.state!.seat),
    hear: (update) => this.room.hear(update),
    refused: (error) => this.#refused(error),
  });
  readonly #sender = new MoveSender(this.connection, {
    people: () => this.people,
    catchUp: async () => {
      await this.#looking;
      return this.#feed.catchUp();
    },
  });

  /** The change of viewer that is under way. Until it ends, no state is taken. */
  #looking: Promise<void> | null = null;
  #looks = 0;
  /** The seat that is shown, or will be when that change ends. */
  #viewer: number | null = null;
  #reseating = Promise.resolve();

  override get awaited(): number | null {
    return this.state && awaitedIn(this.state, this.people);
  }

  /** The person at this screen who must decide. */
  get deciding(): number | null {
    return this.state && decidingIn(this.state, this.people);
  }

  override get canUndo(): boolean {
    const { state, handover } = this;
    return !!state && (state.can_undo || handover?.undoable === state.version);
  }

  /** Whether a hand is showing at a screen that others share. */
  get canCover(): boolean {
    const { state, people } = this;
    return people.length > 1 && !!state && state.seat !== null && !state.is_over;
  }

  /** Whether the last player has still to pass the screen on, as they have a new card to see. */
  get passing(): boolean {
    return !!this.handover?.drawn.length;
  }

  async open() {
    await this.#reseat(() => true);
    this.room.outbox.flush();
  }

  /** Catches up with a seat that this browser has gained or lost. */
  override reseat() {
    return this.#reseat((before) => this.people.join() !== before.join());
  }

  play(move: string) {
    return this.#act(async ({ seat }) => {
      if (seat === null) return;
      const { view } = this.state!;
      await this.#deliver("move", seat, async (state) => {
        // The answer is a difference from the seat's own view, which may have been covered since.
        this.#receive(await api.play({ ...state, view }, this.token(seat), move));
      });
    });
  }

  /** On a covered screen it takes back the last player's move, and the screen stays covered. */
  override undo() {
    return this.#act(async (seen) => {
      const seat = seen.seat ?? this.handover?.seat;
      if (seat === undefined) return;
      await this.#deliver("undo", seat, async ({ version }) => {
        const next = await api.undo(this.id, this.token(seat), version);
        if (this.state!.seat !== null) return this.#receive(next);
        if (this.state!.version <= next.version) this.handover = handoverFrom(next);
        if (this.state!.version < next.version) await this.#feed.catchUp();
      });
    });
  }

  takeOver() {
    return this.#act(async () => {
      if (this.awaited !== null && !this.passing) await this.#look(this.awaited);
    });
  }

  /** Covers the viewer's hand at once, even with no connection. */
  cover() {
    if (!this.canCover) return;
    const handover = handoverFrom(this.state!);
    this.#look(null, handover);
    this.#hideSecrets(this.state!, handover);
  }

  /** Puts the last player's new card out of reach, so that the next may have the screen. */
  passOn() {
    this.handover &&= { ...this.handover, drawn: [] };
  }

  /** Does what the player asked, on the position that they saw as they asked. */
  async #act(action: (seen: TableState) => Promise<void>) {
    if (this.busy || !this.state) return;
    this.busy = true;
    this.error = "";
    // A click on a hand that is about to be covered is void.
    if (this.state.seat === this.#viewer) await action(this.state);
    await this.#looking;
    this.busy = false;
  }

  async #deliver(
    kind: PendingMove["kind"],
    seat: number,
    post: (state: TableState) => Promise<void>,
  ) {
    const seen = { state: this.state!, log: this.log };
    const refusal = await this.#sender.deliver({ kind, seat, seen }, post);
    if (refusal) this.error = refusal;
  }

  #receive(next: TableState) {
    const last = this.state;
    if (!last || this.#looking || !isNews(last, next)) return;
    const log = logAfter(this.log, next);
    this.drawn = drawnAfter(this.drawn, last, next);
    this.#sender.hear({ state: next, log });
    if (mustCover(next, this.people)) return this.#handOn(next);
    this.#show(next, log, this.handover);
    // A seat that has just been taken may have been taken in another tab.
    if (next.seats.some(({ kind }, n) => kind !== last.seats[n].kind)) this.reseat();
  }

  /** Covers the viewer's hand, as `next` says that they are done with the screen. */
  #handOn(next: TableState) {
    const playsOn = !next.seats[next.seat!].stand_in;
    const handover = handoverFrom(next, playsOn ? this.drawn : []);
    const late = setTimeout(() => this.#hideSecrets(next, handover), COVER_WITHIN_MS);
    this.#look(null, handover).then(() => clearTimeout(late));
  }

  #hideSecrets(state: TableState, handover: Handover | null) {
    if (this.state!.seat !== null)
      this.#show(withoutSecrets(state), withoutLines(this.log), handover);
  }

  #show(next: TableState, log: LogEntry[], handover: Handover | null) {
    this.handover = handoverAt(handover, next, this.people);
    this.publish(next, log);
  }

  /** Changes the viewing seat. The log is told differently to each, so it is fetched whole. */
  #look(seat: number | null, handover: Handover | null = null): Promise<void> {
    const look = ++this.#looks;
    const wanted = () => look === this.#looks && !this.connection.closed;
    this.#viewer = seat;
    const fetch = () => api.state(this.id, this.token(seat), 0);
    this.#looking = this.connection.retry(fetch, wanted).then(
      (next) => (wanted() ? this.#arrive(next, handover) : undefined),
      (error) => {
        if (!wanted()) return;
        // The seat has been given a new link, which the socket had no time to tell.
        if (seat !== null && statusOf(error) === 403) this.#refused(error);
        else this.fail(error);
      },
    );
    return this.#looking;
  }

  /** Shows the first state of a new viewer, unless the table has moved on to someone else. */
  #arrive(next: TableState, handover: Handover | null) {
    this.#sender.hear({ state: next, log: next.log });
    if (mustCover(next, this.people)) return this.#look(null);
    this.#looking = null;
    this.drawn = [];
    this.#feed.listenAs(next.seat);
    // A screen that is covered already may have been passed on meanwhile.
    const stillCovered = next.seat === null && this.state?.seat === null;
    this.#show(next, next.log, stillCovered ? this.handover : handover);
  }

  /**
   * Asks what this browser holds, and then starts afresh if `changed` says so. Askings take turns,
   * so that an old answer never replaces a newer one.
   */
  #reseat(changed: (before: number[]) => boolean) {
    const reseat = async () => {
      const before = this.people;
      await this.recognise();
      if (!changed(before)) return;
      const shown = this.state && { started: this.state.started, seat: this.#viewer };
      await this.#look(viewerAfterReseating(shown, before, this.people));
    };
    return (this.#reseating = this.#reseating.then(reseat).catch((error) => this.fail(error)));
  }

  /** Whoever has lost one seat to a new link may still be the host, or hold another. */
  #refused(error: RequestError) {
    if (error.status !== 403) return this.fail(error);
    this.#reseat(() => {
      if (!this.own) throw error;
      return true;
    });
  }
}
