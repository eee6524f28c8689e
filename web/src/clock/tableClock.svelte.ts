import { untrack } from "svelte";
import { on } from "svelte/events";
import { backend } from "../backend";
import type { LiveSession } from "../play/liveSession.svelte";
import { Countdown } from "./countdown.svelte";
import { urgentFrom } from "./urgency";

/** The clock of a table in play. It follows the session, never the animations that trail it. */
export class TableClock extends Countdown {
  /** The seconds that each turn has. */
  readonly limit: number;
  /** Whether its sheet is open. */
  open = $state(false);
  readonly #session: LiveSession;

  /** Whether it is running for someone at this screen. */
  readonly mine = $derived.by(() => {
    const seat = this.face?.seat ?? null;
    return seat !== null && !this.paused && this.#session.people.includes(seat);
  });
  readonly urgent = $derived.by(
    () => !this.paused && this.left !== null && this.left <= urgentFrom(this.limit),
  );

  /** Make it while a component is set up. It stops when that is destroyed. */
  constructor(session: LiveSession, limit: number) {
    super(() => backend.state(session.id, null, session.state!.version));
    this.limit = limit;
    this.#session = session;
    this.hear(session.state!);
    session.follow((next) => this.hear(next));

    $effect(() => {
      const { connected } = session;
      untrack(() => this.setConnected(connected));
    });
    $effect(() => {
      // The first state may have come long ago, to a waiting room that stayed open.
      untrack(() => this.check());
      const off = on(document, "visibilitychange", () => document.hidden || this.check());
      return () => {
        off();
        this.stop();
      };
    });
  }
}
