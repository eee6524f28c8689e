import { explain, statusOf, upToDate } from "../api/client";
import { Connection } from "../api/connection.svelte";
import type { LogEntry, Mission, OwnTable, TableState } from "../api/types";
import { claimTable } from "../online/inviting/links";
import { Room } from "../online/room.svelte";
import { heldSeats } from "../online/seats/seats";
import type { Handover } from "./cover";

/**
 * One table as this browser shows it: a position, its log, and the seats that the browser holds.
 * A `LiveSession` follows the game and plays in it. A `Replay` steps through a finished one.
 */
export abstract class Session {
  state = $state.raw<TableState | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** What this browser holds at the table. A spectator holds nothing. */
  own = $state.raw<OwnTable | null>(null);
  /** The Missions that the viewer first saw with their last move. */
  drawn = $state.raw<Mission[]>([]);
  handover = $state.raw<Handover | null>(null);
  /** True from a click until its result. Clicks in between are dropped. */
  busy = $state(false);
  /** Why there is no table to show, and the HTTP status of that. */
  failure = $state("");
  failureStatus = $state<number | null>(null);

  readonly id: string;
  readonly connection: Connection;
  readonly room: Room;
  #error = $state("");
  #followers: ((next: TableState) => void)[] = [];

  /** The seats played at this screen. */
  readonly people = $derived(heldSeats(this.own));

  constructor(id: string) {
    this.id = id;
    this.connection = new Connection(id);
    this.room = new Room(this);
  }

  get connected(): boolean {
    return this.connection.isUp;
  }

  /** Why the last thing that the player asked for was not done. */
  get error(): string {
    return upToDate(this.#error);
  }

  set error(line: string) {
    this.#error = line;
  }

  /** The person who must take over the screen. At a table that is only looked at, nobody must. */
  get awaited(): number | null {
    return null;
  }

  get canUndo(): boolean {
    return false;
  }

  /** Takes back the last move if `canUndo`, which it never is at a table that is only looked at. */
  async undo() {}

  abstract open(): Promise<void>;

  /** Asks again what this browser holds at the table. */
  async reseat() {
    await this.recognise();
  }

  /**
   * `follower` is told each version once and in order, after `state` and `log` are set. When the
   * viewer changes it is told that state too, whatever its version.
   */
  follow(follower: (next: TableState) => void) {
    this.#followers.push(follower);
  }

  close() {
    this.connection.close();
  }

  token(seat: number | null) {
    return seat === null ? null : (this.own?.seats[seat].token ?? null);
  }

  protected async recognise() {
    this.own = await this.connection.retry(() => claimTable(this.id));
  }

  protected fail(error: unknown) {
    this.failure = explain(error);
    this.failureStatus = statusOf(error);
    this.close();
  }

  protected publish(next: TableState, log: LogEntry[]) {
    this.log = log;
    this.state = next;
    for (const follower of this.#followers) follower(next);
  }
}
