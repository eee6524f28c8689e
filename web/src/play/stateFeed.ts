import { backend } from "../backend";
import { type RequestError, statusOf } from "../backend/errors";
import type { Connection } from "./connection.svelte";
import type { OwnTable, TableState, Update } from "../api/types";

/** Whoever is told of a table's states. */
export interface Subscriber {
  /** Returns the state that it has, and what this browser holds. */
  has(): { state: TableState; own: OwnTable | null };
  /** Takes a state for the viewer, which may be old or a repeat. */
  receive(next: TableState): void;
  /** Called when the table is at an older version, as after the server has restored a backup. */
  rewound(): void;
  hear(update: Exclude<Update, { kind: "table" }>): void;
  refused(error: RequestError): void;
}

/** Brings a table's states as one viewer sees them: by subscription, or else by asking. */
export class StateFeed {
  readonly #connection: Connection;
  readonly #subscriber: Subscriber;

  constructor(connection: Connection, subscriber: Subscriber) {
    this.#connection = connection;
    this.#subscriber = subscriber;
  }

  /** Listens as this seat, or as a spectator. The other seats of the screen count as present. */
  listenAs(viewer: number | null) {
    const subscriber = this.#subscriber;
    let since = 0;
    this.#connection.listen({
      hello: () => {
        const { state, own } = subscriber.has();
        const tokens = own?.seats.map(({ token }) => token) ?? [];
        const present = tokens.flatMap((token, seat) => (token && seat !== viewer ? [token] : []));
        const token = viewer !== null ? tokens[viewer] : present.length ? null : own?.host_token;
        return { token: token ?? null, since: (since = state.version), present };
      },
      update: (update) => {
        if (update.kind !== "table") subscriber.hear(update);
        else if (update.table.version < since) subscriber.rewound();
        else subscriber.receive(update.table);
      },
      // This keeps the game going behind a proxy that passes no sockets.
      lost: () => this.catchUp(),
      refused: (error) => subscriber.refused(error),
    });
  }

  /** Fetches what the socket may have missed, and returns whether the server gave it. */
  async catchUp(): Promise<boolean> {
    const subscriber = this.#subscriber;
    const { state, own } = subscriber.has();
    const token = state.seat === null ? null : (own?.seats[state.seat].token ?? null);
    try {
      const next = await backend.state(state.id, token, state.version);
      if (next.version < state.version) subscriber.rewound();
      else subscriber.receive(next);
      return true;
    } catch (error) {
      if ([403, 404].includes(statusOf(error) ?? 0)) subscriber.refused(error as RequestError);
      return false;
    }
  }
}
