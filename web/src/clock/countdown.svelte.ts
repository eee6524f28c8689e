import type { ClockFace, TableState } from "../api/types";

/** A sleep stops the monotonic time but not the date, so such a gap between them suggests one. */
const SLEPT_MS = 2000;
/** How often to ask again while the reading is in doubt. */
const ASK_EVERY_MS = 5000;

type Reading = Pick<TableState, "clock" | "version">;

/** Counts down from the server's last word on a clock, and asks again when that is in doubt. */
export class Countdown {
  face = $state.raw<ClockFace | null>(null);

  readonly #fetch: () => Promise<Reading>;
  readonly #heard = new WeakSet<ClockFace>();
  #version = 0;
  #heardAt = $state(0);
  #now = $state(0);
  /** True from a cut or a sleep until the server is heard again. */
  #doubted = $state(false);
  #connected = true;
  #askedAt = -Infinity;
  #timer: number | undefined;
  #dateAhead = 0;

  constructor(fetch: () => Promise<Reading>) {
    this.#fetch = fetch;
  }

  /** Whether the time left is known. The server may have stopped, and its clocks with it. */
  get known(): boolean {
    return !this.#doubted;
  }

  get paused(): boolean {
    return typeof this.face?.paused_by === "number";
  }

  /** The seconds left of the turn. Null while bots play, or if it is not known. */
  get left(): number | null {
    const left = this.face?.seconds_left ?? null;
    if (left === null || this.#doubted) return null;
    return this.paused ? left : Math.max(0, left - this.#elapsed);
  }

  /** The seconds left of the pause, or else how long one may last. */
  get pauseLeft(): number {
    return Math.max(0, (this.face?.pause_seconds ?? 0) - (this.paused ? this.#elapsed : 0));
  }

  get #elapsed(): number {
    return (this.#now - this.#heardAt) / 1000;
  }

  /** Takes a state that has just arrived. */
  hear({ clock, version }: Reading) {
    // Covering a hand shows an old state again.
    if (clock && this.#heard.has(clock)) return;
    if (clock) this.#heard.add(clock);
    this.face = clock;
    this.#version = version;
    this.#heardAt = performance.now();
    this.#dateAhead = Date.now() - this.#heardAt;
    this.#doubted = false;
    this.#tick();
  }

  /** Notes that the table has come within reach, or gone out of it. */
  setConnected(connected: boolean) {
    if (connected === this.#connected) return;
    this.#connected = connected;
    if (connected) this.check();
    else this.#doubted = true;
  }

  /** Asks the server how the clock stands. */
  async check() {
    if (!this.face) return;
    const askedAt = (this.#askedAt = performance.now());
    try {
      const reading = await this.#fetch();
      if (this.face && reading.version >= this.#version) this.hear(reading);
    } catch {
      if (this.#heardAt <= askedAt) this.#doubted = true;
    }
  }

  stop() {
    clearTimeout(this.#timer);
    this.face = null;
  }

  #tick() {
    clearTimeout(this.#timer);
    if (!this.face) return;
    const now = (this.#now = performance.now());
    const dateAhead = Date.now() - now;
    const slept = Math.abs(dateAhead - this.#dateAhead) > SLEPT_MS;
    this.#dateAhead = dateAhead;
    this.#doubted ||= slept;

    const unsure = this.#doubted || !this.#connected || this.left === 0;
    const quiet = now - Math.max(this.#askedAt, this.#heardAt);
    if (slept || (unsure && quiet >= ASK_EVERY_MS)) this.check();
    // Waking just after each whole second, it skips none.
    const fraction = (this.paused ? this.pauseLeft : (this.left ?? 0)) % 1;
    this.#timer = setTimeout(() => this.#tick(), (fraction || 1) * 1000 + 5);
  }
}
