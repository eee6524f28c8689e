import type { ServerFacts } from "../api/types";
import { retry } from "../api/retries";
import { online } from "./api";

/** What the server says of itself. It is asked when first needed. */
class Server {
  #info = $state.raw<ServerFacts | null>(null);
  #asked = false;

  /** Null until it has answered. */
  get info(): ServerFacts | null {
    if (!this.#asked) {
      this.#asked = true;
      retry(online.server, () => true, [0]).then(
        (info) => (this.#info = info),
        () => (this.#asked = false),
      );
    }
    return this.#info;
  }
}

export const server = new Server();
