import { backend } from "../backend";
import { DATABASE_AWAY, NO_ANSWER } from "../backend/errors";
import type { Listener, Subscription } from "../backend/interface";
import { retry } from "../backend/retries";

/** Tracks whether one table is within reach: its updates, and the calls that are being retried. */
export class Connection {
  closed = false;

  #updatesLost = $state(false);
  readonly #id: string;
  #subscription: Subscription | null = null;
  /** How many requests have failed, and are being tried again. */
  #retrying = $state(0);

  constructor(id: string) {
    this.#id = id;
  }

  get isUp(): boolean {
    return !this.#updatesLost && !this.#retrying;
  }

  /**
   * Repeats a request for as long as it is `wanted` and fails with a `passing` status. Meanwhile
   * the connection counts as lost. The request must do no harm if it arrives twice.
   */
  async retry<T>(
    ask: () => Promise<T>,
    wanted = () => true,
    passing = [NO_ANSWER, DATABASE_AWAY],
  ): Promise<T> {
    let counted = false;
    const worthRetrying = () => {
      if (!wanted() || this.closed) return false;
      if (!counted) this.#retrying++;
      counted = true;
      this.#subscription?.check();
      return true;
    };
    try {
      return await retry(ask, worthRetrying, passing);
    } finally {
      if (counted) this.#retrying--;
    }
  }

  /** Subscribes the listener to the table, in place of any earlier one. */
  listen(listener: Listener) {
    this.#subscription?.close();
    this.#subscription = backend.subscribe(this.#id, {
      ...listener,
      update: (update) => {
        listener.update(update);
        this.#updatesLost = false;
      },
      lost: () => {
        this.#updatesLost = true;
        listener.lost();
      },
    });
  }

  close() {
    this.closed = true;
    this.#subscription?.close();
  }
}
