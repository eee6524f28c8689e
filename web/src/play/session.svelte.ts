import { api, explain, type RequestError, statusOf } from "../api/client";
import { insist } from "../api/retries";
import { TableSocket } from "../api/socket";
import type { LogEntry, Mission, OwnTable, TableState } from "../api/types";
import { claimTable } from "../online/inviting/links";
import { Room } from "../online/room.svelte";
import { heldSeats } from "../online/seats/seats";

/** What is left to the player who has just handed the screen on. */
interface Parting {
  seat: number;
  /** The version that they may undo. */
  undoable: number | null;
  drawn: Mission[];
}

/** How a move that did arrive the first time may end when it is sent again. */
const ALREADY_MADE: (number | null)[] = [0, 403, 409];
/** A look at the table waits this out. A move does not, so that a full disk is told of. */
const DATABASE_AWAY = 503;

/**
 * This browser's link to one table: it listens, plays, and decides whose view is on screen.
 *
 * A state may come as an answer, as a push or as both, and is taken only if its version is new.
 * At a shared screen a seat's view is fetched only once its owner has taken over, and is dropped
 * as soon as another person must decide.
 */
export class Session {
  state = $state.raw<TableState | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** What this browser holds at the table. A spectator holds nothing. */
  own = $state.raw<OwnTable | null>(null);
  /** The Missions that the viewer first saw with their last move. */
  drawn = $state.raw<Mission[]>([]);
  parting = $state.raw<Parting | null>(null);
  /** True from a click until its result. Clicks in between are dropped. */
  busy = $state(false);
  error = $state("");
  /** Why there is no table to show, and the HTTP status of that. */
  failure = $state("");
  failureStatus = $state<number | null>(null);

  readonly id: string;
  readonly room: Room;
  #socket: TableSocket | null = null;
  #socketLost = $state(false);
  #requestLost = $state(false);
  #closed = false;
  /** The change of viewer that is under way. Until it ends, no state is taken. */
  #looking: Promise<void> | null = null;
  #looks = 0;
  #reseating = Promise.resolve();
  #onNextState = () => {};
  #followers: ((next: TableState) => void)[] = [];

  readonly connected = $derived(!this.#socketLost && !this.#requestLost);
  /** The seats played at this screen. */
  readonly people = $derived(heldSeats(this.own));

  constructor(id: string) {
    this.id = id;
    this.room = new Room(this);
  }

  /** The person who must take over before play goes on. */
  get awaited(): number | null {
    return this.state && this.#awaitedIn(this.state);
  }

  /** The person at this screen who must decide. */
  get deciding(): number | null {
    return this.state && this.#decidingIn(this.state);
  }

  get canUndo(): boolean {
    const { state, parting } = this;
    return !!state && (state.can_undo || parting?.undoable === state.version);
  }

  open() {
    return this.#reseat(() => true);
  }

  /** Catches up with a seat that this browser has gained. */
  reseat() {
    return this.#reseat((before) => this.people.join() !== before.join());
  }

  /**
   * `follower` is told each version once and in order, after `state` and `log` are set. When the
   * viewer changes it is told that state too, whatever its version.
   */
  follow(follower: (next: TableState) => void) {
    this.#followers.push(follower);
  }

  close() {
    this.#closed = true;
    this.#socket?.close();
  }

  play(move: string) {
    return this.#act((seen) => this.#send(() => api.play(seen, this.token(seen.seat), move)));
  }

  undo() {
    return this.#act(async ({ seat: viewer, version }) => {
      const seat = viewer ?? this.parting?.seat ?? null;
      const next = await this.#send(() => api.undo(this.id, this.token(seat), version));
      if (seat !== viewer && next.current_seat === seat) await this.#look(seat);
    });
  }

  takeOver() {
    return this.#act(() => this.#look(this.awaited));
  }

  token(seat: number | null) {
    return seat === null ? null : (this.own?.seats[seat].token ?? null);
  }

  protected async recognise() {
    this.own = await this.#insist(() => claimTable(this.id));
  }

  protected fail(error: unknown) {
    this.failure = explain(error);
    this.failureStatus = statusOf(error);
    this.close();
  }

  #decidingIn({ current_seat: seat, seats }: TableState) {
    return seat !== null && this.token(seat) && !seats[seat].stand_in ? seat : null;
  }

  #awaitedIn(state: TableState) {
    const seat = this.#decidingIn(state);
    return seat === state.seat ? null : seat;
  }

  /**
   * Asks what this browser holds, and then starts afresh if `changed` says so. Askings take turns,
   * so that an old answer never replaces a newer one.
   */
  #reseat(changed: (before: number[]) => boolean) {
    const reseat = async () => {
      const before = this.people;
      await this.recognise();
      if (changed(before)) await this.#look(this.people.length === 1 ? this.people[0] : null);
    };
    return (this.#reseating = this.#reseating.then(reseat).catch((error) => this.fail(error)));
  }

  /** Does what the player asked, on the position that they saw as they asked. */
  async #act(action: (seen: TableState) => Promise<unknown>) {
    if (this.busy || this.#looking || !this.state) return;
    this.busy = true;
    this.error = "";
    await action(this.state);
    await this.#looking;
    this.busy = false;
  }

  /** Gives the state after a move or an undo, by whichever way it comes first. */
  #send(post: () => Promise<TableState>): Promise<TableState> {
    const seen = this.state;
    let lost = false;
    const stillWanted = () => {
      lost = true;
      return this.state === seen;
    };
    const answered = this.#insist(post, stillWanted, [0]).then(
      (next) => {
        this.#receive(next);
        return next;
      },
      async (error) => {
        if (!lost || !ALREADY_MADE.includes(statusOf(error))) this.error = explain(error);
        await this.#catchUp();
        return this.state!;
      },
    );
    const pushed = new Promise<TableState>((resolve) => {
      this.#onNextState = () => resolve(this.state!);
    });
    return Promise.race([answered, pushed]);
  }

  async #insist<T>(ask: () => Promise<T>, wanted = () => true, passing = [0, DATABASE_AWAY]) {
    const worthRetrying = () => {
      if (!wanted() || this.#closed) return false;
      this.#requestLost = true;
      this.#socket?.check();
      return true;
    };
    try {
      return await insist(ask, worthRetrying, passing);
    } finally {
      this.#requestLost = false;
    }
  }

  /** Fetches what the socket may have missed, and does its work where there is none. */
  async #catchUp() {
    const { seat, version } = this.state!;
    const next = await api.state(this.id, this.token(seat), version).catch((error) => {
      if (this.#socketLost && [403, 404].includes(error.status)) this.#refused(error);
    });
    if (next && next.version < version) this.#look(seat);
    else if (next) this.#receive(next);
  }

  /** Changes the viewing seat. The log is told differently to each, so it is fetched whole. */
  #look(seat: number | null, parting: Parting | null = null): Promise<void> {
    const look = ++this.#looks;
    const wanted = () => look === this.#looks && !this.#closed;
    this.#looking = this.#insist(() => api.state(this.id, this.token(seat), 0), wanted).then(
      (next) => {
        if (!wanted()) return;
        if (seat !== null && this.#awaitedIn(next) !== null) return this.#look(null);
        this.#looking = null;
        this.drawn = [];
        this.parting = parting;
        this.#listen(seat);
        this.#show(next, next.log);
      },
      (error) => void (wanted() && this.fail(error)),
    );
    return this.#looking;
  }

  #listen(seat: number | null) {
    const others = this.people.filter((other) => other !== seat);
    const hostToken = this.people.length ? null : this.own?.host_token;
    let since = 0;
    this.#socket?.close();
    this.#socket = new TableSocket(this.id, {
      hello: () => ({
        token: this.token(seat) ?? hostToken ?? null,
        since: (since = this.state!.version),
        present: others.flatMap((other) => this.token(other) ?? []),
      }),
      update: (update) => {
        if (update.kind !== "table") this.room.hear(update);
        // The server has gone back to a backup.
        else if (update.table.version < since) this.#look(seat);
        else this.#receive(update.table);
        this.#socketLost = false;
      },
      lost: () => {
        this.#socketLost = true;
        // This keeps the game going behind a proxy that passes no sockets.
        this.#catchUp();
      },
      refused: (error) => this.#refused(error),
    });
  }

  /** Whoever has lost one seat to a new link may still be the host, or hold another. */
  #refused(error: RequestError) {
    if (error.status !== 403) return this.fail(error);
    this.#reseat(() => {
      if (!this.own) throw error;
      return true;
    });
  }

  #receive(next: TableState) {
    const last = this.state;
    if (!last || this.#looking || next.seat !== last.seat || next.version <= last.version) return;
    if (next.played < last.played) this.drawn = [];
    else if (next.log.some(({ seat }) => seat === next.seat)) this.drawn = newMissions(last, next);

    if (next.seat !== null && this.#awaitedIn(next) !== null) {
      const undoable = next.can_undo ? next.version : null;
      this.#look(null, { seat: next.seat, undoable, drawn: this.drawn });
      return;
    }
    const firstReplaced = next.log[0]?.index ?? next.played + 1;
    this.#show(next, [...this.log.filter(({ index }) => index < firstReplaced), ...next.log]);
    // A seat that has just been taken may have been taken in another tab.
    if (next.seats.some(({ kind }, n) => kind !== last.seats[n].kind)) this.reseat();
  }

  #show(next: TableState, log: LogEntry[]) {
    this.log = log;
    this.state = next;
    for (const follower of this.#followers) follower(next);
    this.#onNextState();
  }
}

function newMissions(last: TableState, next: TableState): Mission[] {
  if (next.seat === null) return [];
  const before = last.view.players[next.seat].hand;
  const seen = before ? [...before.missions, ...before.drawn] : [];
  const hand = next.view.players[next.seat].hand?.missions ?? [];
  return hand.filter((card) => !seen.some(({ id }) => id === card.id));
}
