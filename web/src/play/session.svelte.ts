import { watchChanges } from "../api/changes";
import { api, explain, RequestError } from "../api/client";
import type { LogEntry, Mission, TableState } from "../api/types";

/** What is left to the player who has just handed the screen on. */
interface Parting {
  seat: number;
  /** The version that they may undo. */
  undoable: number | null;
  drawn: Mission[];
}

/**
 * This browser's link to one table: it fetches, plays, and decides whose view is on screen.
 *
 * At a shared screen a seat's view is fetched only once its owner has taken over, and is dropped
 * as soon as another person must decide.
 */
export class Session {
  state = $state.raw<TableState | null>(null);
  log = $state.raw<LogEntry[]>([]);
  /** The Missions that the viewer first saw with their last move. */
  drawn = $state.raw<Mission[]>([]);
  parting = $state.raw<Parting | null>(null);
  /** True from a click until its answer. Clicks in between are dropped. */
  busy = $state(false);
  connected = $state(true);
  error = $state("");
  /** Why there is no table to show. */
  failure = $state("");

  #tokens = $state.raw<(string | null)[]>([]);
  readonly id: string;
  #queue = Promise.resolve();
  #stop = () => {};
  #followers: ((next: TableState) => void)[] = [];

  /** The seats played at this screen. */
  readonly people = $derived(this.#tokens.flatMap((token, seat) => (token ? [seat] : [])));

  constructor(id: string) {
    this.id = id;
  }

  /** The person who must take over before play goes on. */
  get awaited(): number | null {
    return this.state && this.#awaitedIn(this.state);
  }

  get canUndo(): boolean {
    const { state, parting } = this;
    return !!state && (state.can_undo || parting?.undoable === state.version);
  }

  async open() {
    try {
      // The list, unlike the table's own route, answers a spectator without an error.
      const own = (await api.list()).find((table) => table.id === this.id);
      this.#tokens = own?.seats.map((seat) => seat.token) ?? [];
      await this.#look(this.people.length === 1 ? this.people[0] : null);
    } catch (error) {
      this.failure = explain(error);
      return;
    }
    this.#stop = watchChanges(this.id, {
      version: (version) => {
        if (!this.connected) this.error = "";
        this.connected = true;
        this.#enqueue(async () => {
          if (version !== this.state?.version) await this.#refresh();
        });
      },
      lost: () => {
        this.connected = false;
        // Finds out whether the table itself has gone.
        this.#enqueue(() => this.#refresh());
      },
    });
  }

  /** `follower` is told every state of this viewer, in order, after `state` and `log` are set. */
  follow(follower: (next: TableState) => void) {
    this.#followers.push(follower);
  }

  close() {
    this.#stop();
  }

  play(move: string) {
    return this.#act(async ({ seat, version, view }) => {
      const next = await api.play(this.id, this.token(seat), version, move);
      if (seat !== null) {
        const before = view.players[seat].hand;
        const seen = before ? [...before.missions, ...before.drawn] : [];
        const hand = next.view.players[seat].hand?.missions ?? [];
        this.drawn = hand.filter((card) => !seen.some(({ id }) => id === card.id));
      }
      await this.#accept(next);
    });
  }

  undo() {
    return this.#act(async (state) => {
      const seat = state.seat ?? this.parting?.seat ?? null;
      const next = await api.undo(this.id, this.token(seat), state.version);
      this.drawn = [];
      await (seat === state.seat ? this.#accept(next) : this.#look(seat));
    });
  }

  takeOver() {
    return this.#act(() => this.#look(this.awaited));
  }

  token(seat: number | null) {
    return seat === null ? null : this.#tokens[seat];
  }

  #awaitedIn({ current_seat, seat }: TableState) {
    return current_seat !== seat && this.token(current_seat) ? current_seat : null;
  }

  /** Does what the player asked, on the position that they saw as they asked. */
  async #act(action: (seen: TableState) => Promise<void>) {
    const seen = this.state;
    if (this.busy || !seen) return;
    this.busy = true;
    this.error = "";
    await this.#enqueue(async () => {
      try {
        await action(seen);
      } catch (error) {
        this.error = explain(error);
        await this.#refresh();
      }
    });
    this.busy = false;
  }

  /** Requests run one at a time, so that an old answer never replaces a newer one. */
  #enqueue(task: () => Promise<void>) {
    this.#queue = this.#queue.then(task).catch((error) => {
      const status = error instanceof RequestError ? error.status : null;
      if (status === 404) {
        this.failure = explain(error);
        this.close();
      } else if (status !== 0) this.error = explain(error);
    });
    return this.#queue;
  }

  async #refresh() {
    if (!this.state) return;
    const { seat, version } = this.state;
    await this.#accept(await api.state(this.id, this.token(seat), version));
  }

  /** Changes the viewing seat. The log is told differently to each, so it is fetched whole. */
  async #look(seat: number | null) {
    const next = await api.state(this.id, this.token(seat), 0);
    this.state = next;
    this.log = next.log;
    this.drawn = [];
    this.parting = null;
  }

  async #accept(next: TableState) {
    if (next.seat !== null && this.#awaitedIn(next) !== null) {
      const undoable = next.can_undo ? next.version : null;
      const parting = { seat: next.seat, undoable, drawn: this.drawn };
      await this.#look(null);
      this.parting = parting;
      return;
    }
    const firstReplaced = next.log[0]?.index ?? next.played + 1;
    this.log = [...this.log.filter((entry) => entry.index < firstReplaced), ...next.log];
    this.state = next;
    for (const follower of this.#followers) follower(next);
  }
}
