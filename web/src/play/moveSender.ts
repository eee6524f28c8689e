import { explain, NO_ANSWER, statusOf } from "../backend/errors";
import type { Message } from "../language/messages";
import type { Connection } from "./connection.svelte";
import type { TableState } from "../api/types";
import { outcomeOf, type Snapshot, type PendingMove } from "./pendingMove";

/** The server's answers to a request that a change at the table may have overtaken. */
const OVERTAKEN: (number | null)[] = [403, 409];

export interface Screen {
  /** Returns the seats at this screen. */
  people(): number[];
  /** Fetches the table, and returns whether that worked. The sender is told of any change. */
  catchUp(): Promise<boolean>;
}

/**
 * Delivers one move or undo at a time, through network cuts and changes of seats. Each request
 * carries the table's version, so that of all that are sent only one can apply.
 */
export class MoveSender {
  readonly #connection: Connection;
  readonly #screen: Screen;
  #latest: Snapshot | null = null;
  #onNews = () => {};

  constructor(connection: Connection, screen: Screen) {
    this.#connection = connection;
    this.#screen = screen;
  }

  /** Notes the table's latest state, since an update may tell of a move before its answer does. */
  hear(snapshot: Snapshot) {
    this.#latest = snapshot;
    this.#onNews();
  }

  /** Delivers a move or an undo, and returns why it was not made, or null. `post` sends it once. */
  async deliver(
    pending: PendingMove,
    post: (state: TableState) => Promise<void>,
  ): Promise<Message | null> {
    let now = pending.seen;
    for (;;) {
      const attempt = await this.#attempt(now.state, post);
      if (attempt !== "overtaken") return attempt === "done" ? null : attempt.refusal;
      now = this.#latest!;
      const outcome = outcomeOf(pending, now, this.#screen.people());
      if (outcome !== "resend") return outcome === "done" ? null : outcome.refusal;
    }
  }

  /** Posts until the server answers, or the table is seen to be at another version. */
  #attempt(state: TableState, post: (state: TableState) => Promise<void>) {
    type Attempt = "done" | "overtaken" | { refusal: Message };
    let overtaken = false;
    const news = new Promise<Attempt>((resolve) => {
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
        (): Attempt => "done",
        async (error): Promise<Attempt> => {
          if (overtaken) return "overtaken";
          const caughtUp = await this.#screen.catchUp();
          // The news is sure to come, and will say better than the refusal what has happened.
          if (!caughtUp && OVERTAKEN.includes(statusOf(error))) return news;
          return { refusal: explain(error) };
        },
      );
    return Promise.race([news, answer]);
  }
}
