import type { Gallery, LogEntry, OwnTable, Seen, TableState } from "../api/types";
import { backend } from "../backend";
import { explain, statusOf, upToDate } from "../backend/errors";
import type { Place } from "../backend/interface";
import type { Message } from "../language/messages";
import { Connection } from "./connection.svelte";
import { Membership } from "./membership.svelte";

/**
 * One table as this browser shows it: a position, its log, and the seats that the browser holds.
 * A `LiveSession` follows the game and plays in it. A `Replay` steps through a finished one,
 * and an `Attempt` plays one turn for practice.
 */
export abstract class Session {
  state = $state.raw<TableState | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** Why there is no table to show, and the HTTP status of that. */
  failure = $state.raw<Message | null>(null);
  failureStatus = $state<number | null>(null);

  readonly id: string;
  readonly connection: Connection;
  protected readonly membership: Membership;
  #error = $state.raw<Message | null>(null);

  constructor(id: string) {
    this.id = id;
    this.connection = new Connection(id);
    this.membership = new Membership(id, this.connection);
  }

  /** What this browser holds at the table, or null if it only watches. */
  get own(): OwnTable | null {
    return this.membership.own;
  }

  /** The seats played at this screen. */
  get people(): number[] {
    return this.membership.people;
  }

  /** How many of the state's moves are those of a review's better line, or null outside one. */
  get better(): number | null {
    return null;
  }

  get connected(): boolean {
    return this.connection.isUp;
  }

  /** Why the last thing that the player asked for was not done. */
  get error(): Message | null {
    return upToDate(this.#error);
  }

  set error(sentence: Message | null) {
    this.#error = sentence;
  }

  token(seat: number | null) {
    return this.membership.token(seat);
  }

  pack(): Promise<Gallery> {
    return backend.packOf(this.id);
  }

  /** Returns the cards that had been seen in public at a place, for the seat that is shown. */
  seen(place: Place, seat: number | null): Promise<Seen> {
    return backend.seen(this.id, this.token(seat), place);
  }

  close() {
    this.connection.close();
  }

  /** Gives the table up, and keeps the reason for the page to show in its place. */
  protected fail(error: unknown) {
    this.failure = explain(error);
    this.failureStatus = statusOf(error);
    this.close();
  }
}
