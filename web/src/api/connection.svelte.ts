import { DATABASE_AWAY, retry, NO_ANSWER } from "./retries";
import { type Listener, TableSocket } from "./socket";
import { upgrade } from "./upgrade.svelte";

/** The way to one table's server: its socket, the requests being retried, and whether all is well. */
export class Connection {
  socketLost = $state(false);
  closed = false;

  readonly #id: string;
  #socket: TableSocket | null = null;
  /** How many requests have failed, and are being tried again. */
  #retrying = $state(0);

  constructor(id: string) {
    this.#id = id;
  }

  get isUp(): boolean {
    return !this.socketLost && !this.#retrying;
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
      this.#socket?.check();
      return true;
    };
    try {
      return await retry(ask, worthRetrying, passing);
    } finally {
      if (counted) this.#retrying--;
    }
  }

  /** Opens a socket for the listener, in place of any that is open. */
  listen(listener: Listener) {
    this.#socket?.close();
    this.#socket = new TableSocket(this.#id, {
      ...listener,
      update: (update) => {
        listener.update(update);
        // An upgrade restarts the server, which closes every socket.
        if (this.socketLost) upgrade.check();
        this.socketLost = false;
      },
      lost: () => {
        this.socketLost = true;
        listener.lost();
      },
    });
  }

  close() {
    this.closed = true;
    this.#socket?.close();
  }
}
