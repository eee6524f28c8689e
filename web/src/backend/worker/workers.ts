/** The two Web Workers that run Python, and how the page calls them. */
import { type Remote, wrap } from "comlink";
import { type Message, msg } from "../../language/messages";
import { refusal } from "../errors";
import type { Engine } from "./python";
import { Queue } from "./queue";
import { status } from "./status.svelte";
import type { Thread } from "./thread";

/** The build puts it in. */
declare const __ENGINE__: Engine;
export const engine = __ENGINE__;

/** A worker that is silent for so long has hung. The longest job takes a slow phone a minute. */
const SILENT_MS = 180_000;
const MOST_TRIES = 3;

type Answer<T> = { answer: T } | { status: number; reason: Message };

/** One life of a worker. */
class Life {
  /** Resolves when it is ready, or rejects if it cannot start. */
  readonly started: Promise<void>;
  over = false;

  readonly #worker = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
  readonly #thread: Remote<Thread> = wrap(this.#worker);
  readonly #waiting = new Set<(error: Error) => void>();

  constructor(onProgress: (share: number) => void) {
    this.#worker.addEventListener("error", () => this.end());
    this.#worker.addEventListener("message", ({ data }) => {
      if (data.loaded) onProgress(Math.min(data.loaded / engine.bytes, 1));
    });
    const [runtime, game] = [engine.runtime, engine.game].map(
      (path) => new URL(path, document.baseURI).href,
    );
    this.#endWithTheWorker();
    this.started = this.#unlessEnded(this.#thread.start({ runtime, game }));
  }

  async call(name: string, json: string) {
    const timer = setTimeout(() => this.end(), SILENT_MS);
    return this.#unlessEnded(this.#thread.call(name, json)).finally(() => clearTimeout(timer));
  }

  end() {
    this.over = true;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new Error("The worker has stopped."));
  }

  /** Python answers even its own faults, so an error means that Pyodide is broken. */
  #unlessEnded<T>(answer: Promise<T>) {
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      if (this.over) this.end();
      answer.then(resolve, (error) => (reject(error), this.end()));
      answer.catch(() => null).then(() => this.#waiting.delete(reject));
    });
  }

  /** No event tells that a worker was killed, but its locks are freed. */
  async #endWithTheWorker() {
    if (!navigator.locks) return;
    const name = `black-angel:worker:${crypto.randomUUID()}`;
    await this.#thread.live(name);
    navigator.locks.request(name, () => this.end()).catch(() => null);
  }
}

/** A worker that is started when it is needed, and again if it dies. */
class PythonWorker {
  readonly #queue = new Queue();
  readonly #showsProgress: boolean;
  #life: Life | null = null;

  constructor(showsProgress: boolean) {
    this.#showsProgress = showsProgress;
  }

  /** Starts the worker, unless it is running. Rejects with a `RequestError` if it cannot. */
  async start(): Promise<Life> {
    if (!this.#life || this.#life.over) this.#life = this.#begin();
    const life = this.#life;
    try {
      await life.started;
      return life;
    } catch (error) {
      throw refusal(502, msg("site-engine-failed", { cause: String(error).slice(0, 200) }));
    }
  }

  /** Starts the worker ahead of its first call, which will tell of any failure. */
  prepare() {
    this.start().catch(() => null);
  }

  /** Calls a function of `black_angel.browser`. None has any effect, so each can be tried again. */
  call<T>(name: string, fields: object = {}, priority?: number): Promise<T> {
    return this.#queue.add(async () => {
      const answer: Answer<T> = JSON.parse(await this.#send(name, JSON.stringify(fields)));
      if ("reason" in answer) throw refusal(answer.status, answer.reason);
      return answer.answer;
    }, priority);
  }

  async #send(name: string, json: string) {
    for (let tries = 1; ; tries++) {
      const life = await this.start();
      try {
        return await life.call(name, json);
      } catch {
        if (tries === MOST_TRIES) throw refusal(502, msg("site-engine-keeps-stopping"));
      }
    }
  }

  #begin() {
    const show = (share: number | null) => this.#showsProgress && (status.loading = share);
    show(0);
    const life = new Life(show);
    life.started.catch(() => null).then(() => show(null));
    return life;
  }
}

/** Answers all that is quick, so that nothing slow stands before a move or an undo. */
export const tableWorker = new PythonWorker(true);
/** Chooses the bots' moves, and works out hints and reviews. */
export const thinker = new PythonWorker(false);
