import { explain, statusOf } from "../api/client";
import type { Connection } from "../api/connection.svelte";
import { NO_ANSWER } from "../api/retries";
import type { TableState } from "../api/types";
import { fateOf, type Moment, type Order } from "./orders";

/** The server's answers to a request that a change at the table may have overtaken. */
const OVERTAKEN: (number | null)[] = [403, 409];

export interface Sender {
  /** Returns the seats at this screen. */
  people(): number[];
  /** Fetches the table, and returns whether that worked. The courier is told of any change. */
  catchUp(): Promise<boolean>;
}

/**
 * Delivers one move or undo at a time, through network cuts and changes of seats. Each request
 * carries the table's version, so that of all that are sent only one can apply.
 */
export class Courier {
  readonly #connection: Connection;
  readonly #sender: Sender;
  #latest: Moment | null = null;
  #onNews = () => {};

  constructor(connection: Connection, sender: Sender) {
    this.#connection = connection;
    this.#sender = sender;
  }

  /** Call it with each state that is taken, as a push may tell of a move before its answer does. */
  hear(moment: Moment) {
    this.#latest = moment;
    this.#onNews();
  }

  /** Returns why the order was not carried out, or null if it was. `post` sends it for a state. */
  async deliver(order: Order, post: (state: TableState) => Promise<void>): Promise<string | null> {
    let now = order.seen;
    for (;;) {
      const outcome = await this.#attempt(now.state, post);
      if (outcome !== "overtaken") return outcome === "done" ? null : outcome.refusal;
      now = this.#latest!;
      const fate = fateOf(order, now, this.#sender.people());
      if (fate !== "resend") return fate === "done" ? null : fate.refusal;
    }
  }

  /** Posts until the server answers, or the table is seen to be at another version. */
  #attempt(state: TableState, post: (state: TableState) => Promise<void>) {
    type Outcome = "done" | "overtaken" | { refusal: string };
    let overtaken = false;
    const news = new Promise<Outcome>((resolve) => {
      this.#onNews = () => {
        overtaken ||= this.#latest!.state.version !== state.version;
        if (overtaken) resolve("overtaken");
      };
    });
    // A database that is away is not waited for, so that a full disk is told of.
    const answer = this.#connection
      .retry(
        () => post(state),
        () => !overtaken,
        [NO_ANSWER],
      )
      .then(
        (): Outcome => "done",
        async (error): Promise<Outcome> => {
          if (overtaken) return "overtaken";
          const caughtUp = await this.#sender.catchUp();
          // The news is sure to come, and will say better than the refusal what has happened.
          if (!caughtUp && OVERTAKEN.includes(statusOf(error))) return news;
          return { refusal: explain(error) };
        },
      );
    return Promise.race([news, answer]);
  }
}
