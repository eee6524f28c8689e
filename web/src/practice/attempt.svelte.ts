import type { Gallery, LogEntry, Seen } from "../api/types";
import { explain, NO_ANSWER, statusOf } from "../backend/errors";
import type { Extras } from "../backend/interface";
import type { Attempted, Click } from "../backend/practice";
import { msg } from "../language/messages";
import { PlayingSession } from "../play/playingSession.svelte";
import { END_TURN } from "../play/shortcuts";
import { readTabStorage, writeTabStorage } from "../ui/tabStorage";

/** One turn to be played for practice, and the host's calls for it. */
export interface Exercise<Verdict> {
  /** Tells it from every other. */
  key: string;
  /** The game's log up to the turn. */
  log: LogEntry[];
  play(clicks: Click[]): Promise<Attempted>;
  judge(clicks: Click[]): Promise<Verdict>;
  pack(): Promise<Gallery>;
  /** Returns the cards that had been seen as the turn began. */
  seen(): Promise<Seen>;
}

/** How far a turn has come. `line` is the answer, while that is being shown. */
interface Progress {
  clicks: Click[];
  line: string[] | null;
}

const START: Progress = { clicks: [], line: null };
const STORED = "attempt";
const ILLEGAL = 422;
const ENDED = { headline: msg("practice-ended"), detail: msg("practice-ended-detail") };

/** A session that plays one turn at no table. The host keeps nothing, so it is sent every click. */
export class Attempt<Verdict = unknown> extends PlayingSession {
  /** What the host made of the turn, once it has ended. The answer itself is not judged. */
  verdict = $state.raw<Verdict | null>(null);
  judging = $state(false);

  readonly #exercise: Exercise<Verdict>;
  /** By their clicks, the positions so far, so that an undo asks the host nothing. */
  readonly #known: Record<string, Attempted> = {};
  #progress = $state.raw(START);
  #ended = $state(false);
  #seat = $state(0);
  #undone: Click[] = [];

  readonly #people = $derived([this.#seat]);

  constructor(exercise: Exercise<Verdict>) {
    super(exercise.key);
    this.#exercise = exercise;
  }

  override get people(): number[] {
    return this.#people;
  }

  get canUndo(): boolean {
    return this.#progress.clicks.length > 0;
  }

  override get stopped() {
    return this.#ended ? ENDED : null;
  }

  get showsAnswer(): boolean {
    return !!this.#progress.line;
  }

  /** The answer's next move, while it is being shown. A line leaves End turn unsaid. */
  get next(): string | null {
    const { clicks, line } = this.#progress;
    return line && !this.#ended ? (line.at(clicks.length) ?? END_TURN) : null;
  }

  override pack() {
    return this.#exercise.pack();
  }

  override seen() {
    return this.#exercise.seen();
  }

  /** Shows the turn's start, or with `resuming` the place at which this tab was reloaded. */
  async open(resuming: boolean) {
    const stored = resuming ? readTabStorage<Progress & { key: string }>(STORED) : null;
    if (stored?.key !== this.id) return this.#go(START, []);
    await this.#go({ clicks: stored.clicks, line: stored.line }, []).catch((error) => {
      // A new release may deal the sample differently.
      if (statusOf(error) !== ILLEGAL) throw error;
      return this.#go(START, []);
    });
  }

  play(move: string, { times = 1, shortcuts = false, after }: Extras = {}) {
    const click = { move, times, shortcuts, after: after ?? null };
    const asBefore = JSON.stringify(click) === JSON.stringify(this.#undone[0]);
    return this.#change([...this.#progress.clicks, click], asBefore ? this.#undone.slice(1) : []);
  }

  undo(restart = false) {
    const { clicks } = this.#progress;
    const kept = restart ? [] : clicks.slice(0, -1);
    return this.#change(kept, [...clicks.slice(kept.length), ...this.#undone]);
  }

  redo() {
    const undone = this.#undone;
    return this.#change([...this.#progress.clicks, ...undone.slice(0, 1)], undone.slice(1));
  }

  /** Goes back to the start, for another try. */
  again() {
    return this.#act(() => this.#go(START, []));
  }

  /** Goes back to the start, from which only the moves of the answer's line can be made. */
  showAnswer(fetchLine: () => Promise<string[]>) {
    return this.#act(async () => this.#go({ clicks: [], line: await fetchLine() }, []));
  }

  #change(clicks: Click[], undone: Click[]) {
    return this.#act(() => this.#go({ clicks, line: this.#progress.line }, undone));
  }

  async #act(action: () => Promise<void>) {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    await action().catch((error) => (this.error = explain(error)));
    this.busy = this.judging = false;
  }

  /** Shows a position. If the turn ends there but cannot be judged, it stays as it was. */
  async #go(progress: Progress, undone: Click[]) {
    const { clicks, line } = progress;
    const exercise = this.#exercise;
    const key = JSON.stringify(clicks);
    const { table, ended } = (this.#known[key] ??= await this.#ask(() => exercise.play(clicks)));
    this.judging = ended && !line;
    const verdict = this.judging ? await this.#ask(() => exercise.judge(clicks)) : null;
    if (this.connection.closed) return;

    this.judging = false;
    this.verdict = verdict;
    this.#progress = progress;
    this.#undone = undone;
    this.#ended = ended;
    this.#seat = table.seat!;
    writeTabStorage(STORED, { key: this.id, ...progress });
    const version = (this.state?.version ?? 0) + 1;
    const state = { ...table, version, can_undo: this.canUndo, can_redo: undone.length > 0 };
    this.publish(state, [...exercise.log, ...table.log]);
  }

  #ask<T>(call: () => Promise<T>): Promise<T> {
    return this.connection.retry(call, () => true, [NO_ANSWER]);
  }
}
