import { explain, upToDate } from "../backend/errors";

/** Runs a control's task, one at a time, and keeps the reason if it fails. */
export class AsyncAction {
  busy = $state(false);
  #error = $state("");

  get error(): string {
    return upToDate(this.#error);
  }

  set error(line: string) {
    this.#error = line;
  }

  async run(task: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.error = "";
    try {
      await task();
    } catch (error) {
      this.error = explain(error);
    }
    this.busy = false;
  }
}
