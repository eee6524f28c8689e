import type { ChatMessage, TableState } from "../../api/types";
import type { Message } from "../../language/messages";
import { RequestError, statusOf } from "../errors";
import type { Listener, Subscription, Token } from "../interface";
import { wakeBots, watched } from "./bots";
import { type News, onNews } from "./commits";
import { ownTable, roleOf } from "./listing";
import { onNotice } from "./notices";
import { Queue } from "./queue";
import { read } from "./store";
import { tableWorker, thinker } from "./workers";

const WAKINGS = ["pageshow", "visibilitychange"];

/** Tells a listener of each change to a table, in order, whichever tab made it. */
export class TableSubscription implements Subscription {
  readonly #id: string;
  readonly #listener: Listener;
  readonly #queue = new Queue();
  readonly #stopHearing: () => void;
  readonly #stopNotices: () => void;
  #token: Token = null;
  /** The version that the listener has. */
  #version = 0;
  #closed = false;

  constructor(id: string, listener: Listener) {
    this.#id = id;
    this.#listener = listener;
    watched.push(id);
    this.#stopHearing = onNews((news) => news.id === id && this.#then(() => this.#hear(news)));
    this.#stopNotices = onNotice((about, notice) => about === id && this.#show(notice));
    // A tab that was asleep may have missed news.
    for (const waking of WAKINGS) addEventListener(waking, this.check);
    this.#then(() => this.#greet());
  }

  readonly check = () => this.#then(() => this.#catchUp());

  close() {
    if (this.#closed) return;
    this.#closed = true;
    watched.splice(watched.indexOf(this.#id), 1);
    this.#stopHearing();
    this.#stopNotices();
    for (const waking of WAKINGS) removeEventListener(waking, this.check);
  }

  #then(step: () => Promise<void>) {
    this.#queue.add(async () => {
      try {
        if (!this.#closed) await step();
      } catch (error) {
        if (this.#closed) return;
        if (!(error instanceof RequestError)) throw error;
        if ([404, 500].includes(statusOf(error)!)) this.#listener.refused(error);
        else setTimeout(this.check, 1000);
      }
    });
  }

  async #greet() {
    // The listener is not ready to be asked until its own call has returned.
    await Promise.resolve();
    ({ token: this.#token, since: this.#version } = this.#listener.hello());
    const { seats, is_over } = ownTable((await read(this.#id)).table);
    const present = seats.flatMap(({ token }, seat) => (token ? [seat] : []));
    if (!this.#closed) this.#listener.update({ kind: "presence", seats: present, spectators: 0 });
    // A bot will soon be due, or the review may be asked for.
    if (is_over || present.length < seats.length) thinker.prepare();
    await this.#catchUp();
  }

  async #hear({ move, shown }: News) {
    const version = (shown?.state ?? move?.records.table)?.version;
    if (version !== undefined && version <= this.#version) return;
    if (version !== this.#version + (move?.records.entries.length ?? 1)) return this.#catchUp();
    if (shown?.token === this.#token) return this.#tell(shown.state);
    if (!move) return this.#catchUp();
    this.#tell(await this.#state(move));
  }

  async #catchUp() {
    const records = await read(this.#id, this.#version);
    if (records.table.version !== this.#version) this.#tell(await this.#state({ records }));
    else if (records.table.bot_to_move) wakeBots(this.#id);
  }

  #show(notice: Message) {
    // The page takes the first chat that it is given for the past, which is no news.
    this.#listener.update({ kind: "chat", messages: [] });
    // It remembers the number of the last line shown, so numbers must rise across reloads.
    const now = new Date();
    const line = { number: +now, seat: null, name: "", text: "", time: now.toISOString(), notice };
    this.#listener.update({ kind: "chat", messages: [line as ChatMessage] });
  }

  #state(fields: object) {
    return tableWorker.call<TableState>("playing.state", { ...fields, role: roleOf(this.#token) });
  }

  #tell(table: TableState) {
    if (this.#closed) return;
    this.#version = table.version;
    this.#listener.update({ kind: "table", table });
    // The tab that was playing the bots may be closed at any moment, so each stands ready.
    const due = table.current_seat === null ? null : table.seats[table.current_seat];
    if (due && (due.kind !== "human" || due.stand_in)) wakeBots(this.#id);
    if (table.is_over) thinker.prepare();
  }
}
