import { createContext } from "svelte";
import type { LogEntry } from "../../api/types";
import type { LiveSession } from "../../play/liveSession.svelte";

/** Moves that arrive this soon after a phone wakes were made while it slept. */
const WAKING_MS = 2000;

/** What someone who comes back to a table has missed. It is shown until they move or dismiss it. */
export class MissedMoves {
  readonly #session: LiveSession;
  /** The index of the last move that was made while nobody here was looking. */
  #unseen = $state(0);
  #woke = -Infinity;

  readonly entries: LogEntry[] = $derived.by(() => this.#missed());

  constructor(session: LiveSession) {
    this.#session = session;
    let arriving = true;
    session.follow(({ played }) => {
      const waking = performance.now() - this.#woke < WAKING_MS;
      if (arriving || waking || document.hidden || !session.connected) this.#unseen = played;
      arriving = false;
    });
  }

  wake() {
    this.#woke = performance.now();
  }

  dismiss() {
    this.#unseen = 0;
  }

  #missed() {
    const { state, log, room } = this.#session;
    if (!state || state.seat === null || state.is_over) return [];
    // Whoever has taken a move back has already seen the table.
    if (state.can_redo) return [];
    // A bot that stood in made no move of theirs.
    const last = log.findLast(({ seat, by_bot }) => seat === state.seat && !by_bot)?.index ?? 0;
    // Bots that open a game while its page loads have not been missed.
    if (last >= this.#unseen || !(last || room.hasOthers)) return [];
    return log.filter(({ index }) => index > last);
  }
}

export const [getMissedMoves, setMissedMoves, hasMissedMoves] = createContext<MissedMoves>();
