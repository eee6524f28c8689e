import { createContext } from "svelte";
import type { Mission, TableState } from "../api/types";
import { backend } from "../backend";
import { statusOf } from "../backend/errors";
import type { Extras } from "../backend/interface";
import { Room } from "../online/room.svelte";
import { handoverFrom, viewerAfterReseating } from "./cover";
import { MoveSender } from "./moveSender";
import type { PendingMove } from "./pendingMove";
import { PlayingSession } from "./playingSession.svelte";
import { SharedScreen } from "./sharedScreen.svelte";
import { StateFeed } from "./stateFeed";
import { drawnAfter, isNews, logAfter } from "./updates";

/**
 * A table that is being played. It joins three parts: a `StateFeed` brings the table's states, a
 * `SharedScreen` chooses whose view is shown, and a `MoveSender` delivers the player's moves.
 */
export class LiveSession extends PlayingSession {
  /** The Missions that the viewer first saw with their last move. */
  drawn = $state.raw<Mission[]>([]);

  readonly room: Room = new Room(this);
  readonly screen: SharedScreen = new SharedScreen(this, {
    fetch: (seat, wanted) =>
      this.connection.retry(() => backend.state(this.id, this.token(seat), 0), wanted),
    fetched: (next) => this.#sender.hear({ state: next, log: next.log }),
    viewerChanged: (seat) => {
      this.drawn = [];
      this.#feed.listenAs(seat);
    },
    show: (next, log) => this.publish(next, log),
    // A seat may have been given a new link before any update could tell of it.
    failed: (error, seat) => (seat === null ? this.fail(error) : this.#refused(error)),
  });
  readonly #feed: StateFeed = new StateFeed(this.connection, {
    has: () => ({ state: this.state!, own: this.own }),
    receive: (next) => this.#receive(next),
    rewound: () => this.screen.switching ?? this.screen.switchTo(this.state!.seat),
    hear: (update) => this.room.hear(update),
    refused: (error) => this.#refused(error),
  });
  readonly #sender: MoveSender = new MoveSender(this.connection, {
    people: () => this.people,
    catchUp: async () => {
      await this.screen.switching;
      return this.#feed.catchUp();
    },
  });

  #reseating = Promise.resolve();

  get canUndo(): boolean {
    const { state, screen } = this;
    return !!state && (state.can_undo || screen.handover?.undoable === state.version);
  }

  async open() {
    await this.#reseat(() => true);
    this.room.outbox.flush();
  }

  /** Catches up with a seat that this browser has gained or lost. */
  reseat() {
    return this.#reseat((before) => this.people.join() !== before.join());
  }

  play(move: string, extras?: Extras) {
    return this.#act(async ({ seat, view }) => {
      if (seat === null) return;
      await this.#deliver("move", seat, async (state) => {
        // The answer is a difference from the seat's own view, which may have been covered since.
        this.#receive(await backend.play({ ...state, view }, this.token(seat), move, extras));
      });
    });
  }

  redo() {
    return this.#act(async ({ seat }) => {
      if (seat === null) return;
      await this.#deliver("move", seat, async ({ version }) => {
        this.#receive(await backend.redo(this.id, this.token(seat), version));
      });
    });
  }

  /** A covered screen takes back the last player's moves, and stays covered. */
  undo(restart = false) {
    return this.#act(async (seen) => {
      const seat = seen.seat ?? this.screen.handover?.seat;
      if (seat === undefined) return;
      await this.#deliver("undo", seat, async ({ version }) => {
        const next = await backend.undo(this.id, this.token(seat), version, restart);
        if (this.state!.seat !== null) return this.#receive(next);
        if (this.state!.version <= next.version) this.screen.handover = handoverFrom(next);
        if (this.state!.version < next.version) await this.#feed.catchUp();
      });
    });
  }

  /** Uncovers the hand of the person who is awaited. */
  takeOver() {
    return this.#act(async () => {
      const { awaited, passing } = this.screen;
      if (awaited !== null && !passing) await this.screen.switchTo(awaited);
    });
  }

  /** Does what the player asked, on the position that they saw as they asked. */
  async #act(action: (seen: TableState) => Promise<void>) {
    if (this.busy || !this.state) return;
    this.busy = true;
    this.error = null;
    // A click on a hand that is about to be covered is void.
    if (this.state.seat === this.screen.viewer) await action(this.state);
    await this.screen.switching;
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
    if (!last || this.screen.switching || !isNews(last, next)) return;
    const log = logAfter(this.log, next);
    this.drawn = drawnAfter(this.drawn, last, next);
    this.#sender.hear({ state: next, log });
    if (!this.screen.take(next, log, this.drawn)) return;
    // A seat that has just been taken may have been taken in another tab.
    if (next.seats.some(({ kind }, n) => kind !== last.seats[n].kind)) this.reseat();
  }

  /**
   * Asks what this browser holds, and then chooses the viewer afresh if `changed` says so. Calls
   * take turns, so that an old answer never replaces a newer one.
   */
  #reseat(changed: (before: number[]) => boolean) {
    const reseat = async () => {
      const before = this.people;
      await this.membership.refresh();
      if (!changed(before)) return;
      const shown = this.state && { started: this.state.started, seat: this.screen.viewer };
      await this.screen.switchTo(viewerAfterReseating(shown, before, this.people));
    };
    return (this.#reseating = this.#reseating.then(reseat).catch((error) => this.fail(error)));
  }

  /** Gives the table up, unless one seat's link was replaced and this browser has another role. */
  #refused(error: unknown) {
    if (statusOf(error) !== 403) return this.fail(error);
    this.#reseat(() => {
      if (!this.own) throw error;
      return true;
    });
  }
}

/** Gives the session to the components that are never part of a replay or of practice. */
export const [getLiveSession, setLiveSession] = createContext<LiveSession>();
