import type { LogEntry, TableState } from "../api/types";
import type { Session } from "../play/session.svelte";

/** What the table shows, which may trail the session while others' moves play out. */
export class Playback {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  get state(): TableState {
    return this.#session.state!;
  }

  get log(): LogEntry[] {
    return this.#session.log;
  }
}
