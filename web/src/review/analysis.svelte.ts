import type { JudgedTurn, Review } from "../api/types";
import { explain } from "../backend/errors";
import { msg } from "../language/messages";

const POLL_MS = 700;
const COSTLIEST = 3;

/** One seat's review, which fills in while the server works on it. */
export class Analysis {
  review: Review;
  #failure = $state.raw<unknown>(null);

  readonly #fetch: () => Promise<Review>;
  #timer: number | undefined;
  #closed = false;

  /** Why it has stopped short, if it has. */
  readonly problem = $derived.by(() => {
    if (this.#failure) return explain(this.#failure);
    const reason = this.review.problem;
    return reason ? msg("review-stopped", { reason }) : null;
  });
  readonly isComplete = $derived.by(() => this.review.done === this.review.total);
  readonly costliest: JudgedTurn[] = $derived.by(() =>
    this.review.turns
      .filter(({ cost }) => cost)
      .toSorted((a, b) => b.cost - a.cost)
      .slice(0, COSTLIEST),
  );

  static async open(fetch: () => Promise<Review>) {
    return new Analysis(fetch, await fetch());
  }

  constructor(fetch: () => Promise<Review>, first: Review) {
    this.#fetch = fetch;
    this.review = $state.raw(first);
    this.#take(first);
  }

  async refresh() {
    this.#failure = null;
    this.review = { ...this.review, problem: null };
    try {
      this.#take(await this.#fetch());
    } catch (error) {
      this.#failure = error;
    }
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  /** Returns the number of the stop that begins the turn in which this position lies. */
  stopAt(index: number): number {
    return this.review.stops.findLastIndex((stop) => stop.index <= index);
  }

  roundAt(index: number): number {
    return this.review.stops[this.stopAt(index)].round;
  }

  /** Returns the judged turn in which this position lies. */
  turnAt(index: number): JudgedTurn | undefined {
    const start = this.review.stops[this.stopAt(index)].index;
    return this.review.turns.find((turn) => turn.index === start);
  }

  #take(review: Review) {
    const { stops, chances, turns } = this.review;
    // What has been sent once never changes, and keeping it spares the page a redraw.
    this.review = {
      ...review,
      stops,
      chances: chances.length ? chances : review.chances,
      turns: [...turns, ...review.turns.slice(turns.length)],
    };
    if (!this.isComplete && !review.problem && !this.#closed)
      this.#timer = setTimeout(() => this.refresh(), POLL_MS);
  }
}
