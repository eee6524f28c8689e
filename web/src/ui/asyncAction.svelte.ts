import { explain, upToDate } from "../backend/errors";
import type { Message } from "../language/messages";

/** Runs a control's task, one at a time, and keeps the reason if it fails. */
export class AsyncAction {
  busy = $state(false);
  #error = $state.raw<Message | null>(null);

  get error(): Message | null {
    return upToDate(this.#error);
  }

  set error(sentence: Message | null) {
    this.#error = sentence;
  }

  async run(task: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await task();
    } catch (error) {
      this.error = explain(error);
    }
    this.busy = false;
  }
}
