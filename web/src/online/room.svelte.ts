import type { ChatMessage, OwnTable, TableState, Update } from "../api/types";
import { online } from "../backend";
import type { Connection } from "../play/connection.svelte";
import { Persisted } from "../ui/persisted.svelte";
import { Outbox } from "./chat/outbox.svelte";
import { hasOthers } from "./seats/seats";

/** How long a seat still counts as present, so that a reload does not show as leaving. */
const GRACE_MS = 1500;

/** What a room reads of its table's session. */
interface RoomSession {
  readonly id: string;
  readonly state: TableState | null;
  readonly own: OwnTable | null;
  readonly people: number[];
  readonly connection: Connection;
  token(seat: number): string | null;
}

/** The people around a table: who is connected, and what has been said. */
export class Room {
  /** The seats that are connected. Null until the server has said. */
  present = $state.raw<number[] | null>(null);
  spectators = $state(0);
  messages = $state.raw<ChatMessage[]>([]);
  readonly outbox: Outbox;

  readonly #session: RoomSession;
  /** The numbers of the last messages that were read in the chat, and shown outside it. */
  readonly #marks: Persisted<{ read: number; shown: number } | null>;
  #leaving: number | undefined;

  constructor(session: RoomSession) {
    this.#session = session;
    this.outbox = new Outbox(session.id, ({ seat, text, key }) =>
      session.connection.retry(() => online().say(session.id, session.token(seat), text, key)),
    );
    this.#marks = new Persisted(`chat:${session.id}`, null);
  }

  get hasOthers(): boolean {
    const { state, people } = this.#session;
    return hasOthers(state?.seats ?? [], people);
  }

  /** Whether the chat is offered: to those with a role here, if someone plays at another screen. */
  get hasChat(): boolean {
    return this.hasOthers && !!this.#session.own;
  }

  get unread(): number {
    return this.#after(this.#marks.value?.read).filter(({ seat }) => seat !== null).length;
  }

  /** The messages that the player has neither read in the chat nor been shown over the table. */
  get news(): ChatMessage[] {
    return this.#after(this.#marks.value?.shown);
  }

  /** The lines from this screen that are not yet among the messages. */
  get unsent() {
    return this.outbox.lines.filter(
      ({ seat, text, after }) =>
        !this.messages.some((it) => it.number > after && it.seat === seat && it.text === text),
    );
  }

  /** Sends the draft as this seat. */
  say(seat: number) {
    this.outbox.send(seat, this.#latest);
  }

  hear(update: Exclude<Update, { kind: "table" }>) {
    if (update.kind === "presence") {
      this.present = [...(this.present ?? []), ...update.seats];
      this.spectators = update.spectators;
      clearTimeout(this.#leaving);
      this.#leaving = setTimeout(() => (this.present = update.seats), GRACE_MS);
    } else if (update.kind === "chat") {
      const first = update.messages[0]?.number ?? Infinity;
      this.messages = [...this.messages.filter(({ number }) => number < first), ...update.messages];
      // What was said before someone's first visit is no news to them, but for a last notice at a
      // table under way, which tells how they came by their seat.
      const { state, people } = this.#session;
      const handedOn = people.length && state?.started && this.messages.at(-1)?.seat === null;
      this.#marks.value ??= { read: -1, shown: this.#latest - (handedOn ? 1 : 0) };
    } else update.kind satisfies "pong";
  }

  markRead() {
    this.#marks.value = { read: this.#latest, shown: this.#latest };
  }

  markShown(shown: number) {
    this.#marks.value = { read: this.#marks.value?.read ?? -1, shown };
  }

  get #latest(): number {
    return this.messages.at(-1)?.number ?? -1;
  }

  #after(mark = Infinity) {
    const { people } = this.#session;
    return this.messages.filter(
      ({ number, seat }) => number > mark && (seat === null || !people.includes(seat)),
    );
  }
}
