import { createContext } from "svelte";
import { addresses } from "../addresses";
import { backend } from "../backend";
import { explain, NO_ANSWER } from "../backend/errors";
import type { Offer, Position, TableState } from "../api/types";
import type { Place } from "../backend/interface";
import { Session } from "../play/session.svelte";
import { Analysis } from "./analysis.svelte";
import { fitsBeside } from "./layout";

const POSITIONS_KEPT = 120;

/** The review as one seat, or a spectator, may see it. */
interface Viewer {
  token: string | null;
  /** The table at the end, with the whole log. */
  final: TableState;
  analysis: Analysis;
  positions: Map<string, Promise<Position>>;
}

/** A session that shows any position of a finished game, and plays no move. */
export class Replay extends Session {
  /** The place on the table. */
  place = $state.raw<Place>({ index: 0, better: null });
  /** The viewer's move from it, in the game or in the better line. */
  next = $state.raw<Offer | null>(null);
  /** The position from which the viewer has asked to play on. */
  branching = $state<number | null>(null);
  showsAnalysis = $state(true);
  /** Whether the analysis, while it shows, lies over a part of the table. */
  readonly covers = $derived(!fitsBeside());

  #viewer = $state.raw<Viewer>()!;
  /** Where the steps so far lead. It is ahead of `place` while positions are being fetched. */
  #wanted = this.place;
  #fetching = false;

  get final(): TableState {
    return this.#viewer.final;
  }

  get analysis(): Analysis {
    return this.#viewer.analysis;
  }

  override get better(): number | null {
    return this.place.better;
  }

  /** The judged turn that is on the table. */
  get turn() {
    return this.analysis.turnAt(this.place.index);
  }

  /** Returns the address of the viewer's review after `index` moves. */
  addressAt(index: number): string {
    return addresses.review(this.id, index, this.people.length > 1 ? this.final.seat : null);
  }

  /** Opens the review after `index` moves, as `seat` if this browser holds it. */
  async open(index: number, seat: number | null) {
    try {
      await this.membership.refresh();
      await this.#view(this.people.find((held) => held === seat) ?? this.people[0] ?? null);
      this.#wanted = this.#within({ index, better: null });
      this.#show(this.#wanted, await this.#position(this.#wanted));
    } catch (error) {
      this.fail(error);
    }
  }

  override close() {
    this.#viewer?.analysis.close();
    super.close();
  }

  /** Has a review by an earlier release worked out again, and shows the new one as it fills in. */
  async renewReview() {
    const { token, final } = this.#viewer;
    try {
      await this.#fetch(() => backend.renewReview(this.id, token));
      await this.sit(final.seat);
    } catch (error) {
      this.error = explain(error);
    }
  }

  async sit(seat: number | null) {
    try {
      await this.#view(seat);
      this.go(this.#wanted.index);
    } catch (error) {
      this.error = explain(error);
    }
  }

  go(index: number, better: number | null = null) {
    this.#wanted = this.#within({ index, better });
    if (!this.#fetching) this.#catchUp();
  }

  /**
   * Steps one move on or back. A better line stops at its end, and is left back through its start.
   */
  stepMove(by: 1 | -1) {
    const { index, better } = this.#wanted;
    if (better === null) this.go(index + by);
    else this.go(index, better + by < 0 ? null : better + by);
  }

  stepTurn(by: 1 | -1) {
    const { index, better } = this.#wanted;
    const starts = this.analysis.review.stops.map((stop) => stop.index);
    if (by > 0) this.go(starts.find((start) => start > index) ?? index);
    else this.go(better ? index : (starts.findLast((start) => start < index) ?? 0));
  }

  /** Goes to the start of this turn: in its better line if the game's is showing, or else back. */
  switchLine() {
    const { turn } = this;
    if (turn?.line.length) this.go(turn.index, this.#wanted.better === null ? 0 : null);
  }

  async #view(seat: number | null) {
    const token = this.token(seat);
    const [analysis, final] = await Promise.all([
      Analysis.open(() => this.#fetch(() => backend.review(this.id, token))),
      this.#fetch(() => backend.state(this.id, token, 0)),
    ]);
    this.#viewer?.analysis.close();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
    this.#viewer = { token, final, analysis, positions: new Map() };
  }

  /** Repeats a call while it gets no answer. Any other failure is thrown, as it may not pass. */
  #fetch<T>(ask: () => Promise<T>): Promise<T> {
    return this.connection.retry(ask, () => true, [NO_ANSWER]);
  }

  #within({ index, better }: Place): Place {
    const line = this.analysis.review.turns.find((turn) => turn.index === index)?.line;
    return {
      index: Math.max(0, Math.min(index, this.final.played)),
      better: better === null || !line?.length ? null : Math.min(better, line.length),
    };
  }

  /** Asks for one position at a time, so that a held key or a drag skips what it has passed. */
  async #catchUp() {
    this.#fetching = true;
    try {
      for (let place; place !== this.#wanted;) {
        const viewer = this.#viewer;
        const position = await this.#position((place = this.#wanted));
        if (viewer === this.#viewer) this.#show(place, position);
      }
    } catch (error) {
      this.error = explain(error);
      this.#wanted = this.place;
    }
    this.#fetching = false;
  }

  #position(place: Place): Promise<Position> {
    const { positions, token } = this.#viewer;
    const key = `${place.index} ${place.better}`;
    if (!positions.has(key)) {
      if (positions.size === POSITIONS_KEPT) positions.delete(positions.keys().next().value!);
      positions.set(
        key,
        this.#fetch(() => backend.position(this.id, token, place)),
      );
      positions.get(key)!.catch(() => positions.delete(key));
    }
    return positions.get(key)!;
  }

  #show(place: Place, { table, next }: Position) {
    const { index, better } = place;
    this.error = null;
    this.place = place;
    this.next = next;
    this.log = [
      ...this.final.log.filter((entry) => entry.index <= index),
      ...(better ? table.log : []),
    ];
    this.state = table;
    if (place !== this.#wanted) return;
    const ahead = better === null ? { index: index + 1, better } : { index, better: better + 1 };
    this.#position(this.#within(ahead));
  }
}

export const [getReplay, setReplay] = createContext<Replay>();
