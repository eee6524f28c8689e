import { explain } from "../../backend/errors";
import type { Message } from "../../language/messages";
import { readTabStorage, writeTabStorage } from "../../ui/tabStorage";
import { upgrade } from "../../backend/upgrade.svelte";

/** A line of chat on its way. */
export interface Line {
  /** Names the line, so that the server stores it once however often it is sent. */
  key: string;
  seat: number;
  text: string;
  /** The number of the last message when it was written. */
  after: number;
}

interface Contents {
  draft: string;
  lines: Line[];
}

/** Returns a random key. `crypto.randomUUID` is missing on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** The line being written, and those that the server has yet to confirm. Both outlast a reload. */
export class Outbox {
  /** Why the last line was refused. */
  error = $state.raw<Message | null>(null);
  /** False once the browser has refused to store the contents. */
  isStored = $state(true);

  readonly #name: string;
  readonly #post: (line: Line) => Promise<void>;
  #contents: Contents;
  #flushing = false;
  #interrupted: boolean;

  /**
   * Restores a table's outbox. `post` must retry while there is no answer, and fail only if
   * refused.
   */
  constructor(table: string, post: (line: Line) => Promise<void>) {
    this.#name = `outbox:${table}`;
    this.#post = post;
    this.#contents = $state.raw(readTabStorage<Contents>(this.#name) ?? { draft: "", lines: [] });
    this.#interrupted = !!this.draft;
    upgrade.postponeWhile(() => !this.isStored && (!!this.draft || this.lines.length > 0));
  }

  get draft(): string {
    return this.#contents.draft;
  }

  set draft(draft: string) {
    this.#change({ draft });
  }

  get lines(): Line[] {
    return this.#contents.lines;
  }

  /** Returns, the first time only, whether a draft was left from before this page loaded. */
  takeInterruption(): boolean {
    const interrupted = this.#interrupted;
    this.#interrupted = false;
    return interrupted;
  }

  /** Queues the draft, and clears it so that the next line can be typed at once. */
  send(seat: number, after: number) {
    const text = this.draft.trim();
    if (!text) return;
    this.error = null;
    this.#change({ draft: "", lines: [...this.lines, { key: newKey(), seat, text, after }] });
    this.flush();
  }

  /** Posts the lines in order. One that is refused returns to the draft, with those behind it. */
  async flush() {
    if (this.#flushing) return;
    this.#flushing = true;
    try {
      while (this.lines.length) {
        await this.#post(this.lines[0]);
        this.#change({ lines: this.lines.slice(1) });
      }
    } catch (error) {
      this.error = explain(error);
      const draft = [...this.lines.map(({ text }) => text), this.draft].join(" ").trim();
      this.#change({ draft, lines: [] });
    }
    this.#flushing = false;
  }

  #change(change: Partial<Contents>) {
    this.#contents = { ...this.#contents, ...change };
    this.isStored = writeTabStorage(this.#name, this.#contents);
  }
}
