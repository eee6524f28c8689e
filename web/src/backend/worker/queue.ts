/** Who waits for a job: a person at a table, someone reading a review, or nobody. */
export const PRIORITY = { player: 0, reader: 1, nobody: 2 };

/** Runs jobs one at a time: by priority, and within one priority in order. */
export class Queue {
  readonly #waiting: { priority: number; run: () => Promise<void> }[] = [];
  #busy = false;

  add<T>(job: () => Promise<T>, priority = PRIORITY.player): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ priority, run: () => job().then(resolve, reject) });
      this.#waiting.sort((a, b) => a.priority - b.priority);
      if (!this.#busy) this.#drain();
    });
  }

  async #drain() {
    this.#busy = true;
    for (let next; (next = this.#waiting.shift());) await next.run();
    this.#busy = false;
  }
}
