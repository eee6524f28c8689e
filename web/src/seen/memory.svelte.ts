import type { Gallery, Seen, TableState } from "../api/types";
import { explain } from "../backend/errors";
import type { Place } from "../backend/interface";
import type { Message } from "../language/messages";
import type { Session } from "../play/session.svelte";

/** Returns the last place that the table has wholly shown. A scene lies inside its move. */
export function placeShown({ played, view }: TableState, better: number | null): Place {
  const inside = view.decision?.kind === "scene" ? 1 : 0;
  return { index: played - inside - (better ?? 0), better };
}

/** What had been seen in public at the position on the table, with the faces of the pack. */
export class Memory {
  known = $state.raw<{ pack: Gallery; seen: Seen } | null>(null);
  error = $state.raw<Message | null>(null);

  readonly #session: Session;
  #wanted: { place: Place; seat: number | null; version: number } | null = null;
  #fetching = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Catches up with the state that is shown, which may trail the session's. */
  follow(state: TableState) {
    const place = placeShown(state, this.#session.better);
    const wanted = { place, seat: state.seat, version: state.version };
    if (JSON.stringify(wanted) === JSON.stringify(this.#wanted)) return;
    this.#wanted = wanted;
    this.fetch();
  }

  close() {
    this.#wanted = null;
  }

  /** Asks about one position at a time, and skips those that have passed meanwhile. */
  async fetch() {
    if (this.#fetching) return;
    this.#fetching = true;
    const session = this.#session;
    for (let asked; this.#wanted && asked !== this.#wanted;) {
      const { place, seat } = (asked = this.#wanted);
      const ask = () =>
        Promise.all([this.known?.pack ?? session.pack(), session.seen(place, seat)]);
      try {
        const [pack, seen] = await session.connection.retry(ask, () => !!this.#wanted);
        // After an undo, the answer would tell of a move that is no longer on the table.
        if (this.#wanted && this.#wanted.place.index >= place.index) this.known = { pack, seen };
        this.error = null;
      } catch (error) {
        if (asked === this.#wanted) this.error = explain(error);
      }
    }
    this.#fetching = false;
  }
}
