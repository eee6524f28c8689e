import { createContext } from "svelte";
import type { JudgedTurn } from "../api/types";
import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { Verdict } from "../backend/practice";
import { Attempt } from "../practice/attempt.svelte";
import { Persisted } from "../ui/persisted.svelte";
import { readTabStorage, writeTabStorage } from "../ui/tabStorage";
import { isMistake, isPutRight } from "./grades";
import type { Replay } from "./replay.svelte";

/** Whether the list of turns gives each better line away at once. */
export const showsAnswers = new Persisted("shows-answers", false);

/** `cost` is that of the best try before the answer was `shown`. */
interface Outcome {
  cost?: number;
  shown?: boolean;
}

/** What a reload keeps. A turn's key is its seat and its index. */
interface Stored {
  current: string | null;
  outcomes: Record<string, Outcome>;
}

/** The viewer's second tries at the turns of a review. */
export class Retries {
  /** The turn that is on the table in place of the review. */
  current = $state.raw<{ turn: JudgedTurn; attempt: Attempt<Verdict> } | null>(null);
  showsSummary = $state(false);

  readonly #replay: Replay;
  #stored: Stored;
  /** The attempt that is being fetched, while the last one is still shown. */
  #opening: Attempt<Verdict> | null = null;

  /** In the order of play, so a review that is still at work only adds to the end. */
  readonly mistakes = $derived.by(() =>
    this.#replay.analysis.review.turns.filter(
      (turn) => this.canRetry(turn) && isMistake(turn.cost),
    ),
  );
  readonly untried = $derived(this.mistakes.filter((turn) => this.isHidden(turn, false)));
  /** The mistake that follows the turn on the table. */
  readonly following = $derived(
    this.mistakes.find(({ index }) => this.current && index > this.current.turn.index),
  );

  constructor(replay: Replay) {
    this.#replay = replay;
    const stored = readTabStorage<Stored>(`retries:${replay.id}`);
    this.#stored = $state.raw(stored ?? { current: null, outcomes: {} });
  }

  /** An outdated review's costs could not be compared with a try's. */
  canRetry({ line }: JudgedTurn): boolean {
    return line.length > 0 && !this.#replay.analysis.review.outdated;
  }

  outcome(turn: JudgedTurn): Outcome {
    return this.#stored.outcomes[this.#keyOf(turn)] ?? {};
  }

  /** Returns whether a turn's better line is kept back: until it is asked for, or matched. */
  isHidden(turn: JudgedTurn, showingAll = showsAnswers.value): boolean {
    const { cost = Infinity, shown } = this.outcome(turn);
    return this.canRetry(turn) && !showingAll && !shown && !isPutRight(cost, turn.cost);
  }

  reveal(turn: JudgedTurn) {
    if (!this.outcome(turn).shown) this.#note(this.#keyOf(turn), { shown: true });
  }

  /** Goes on with the try that a reload cut short, if the review has opened at its turn. */
  async resume() {
    const { turn, place } = this.#replay;
    if (turn?.index !== place.index || this.#keyOf(turn) !== this.#stored.current) return;
    if (this.canRetry(turn)) await this.begin(turn, true);
  }

  async begin(turn: JudgedTurn, resuming = false) {
    const attempt = this.#attemptAt(turn);
    this.#opening?.close();
    this.#opening = attempt;
    try {
      await attempt.open(resuming);
    } catch (error) {
      if (attempt === this.#opening) (this.current?.attempt ?? this.#replay).error = explain(error);
    }
    if (attempt !== this.#opening || !attempt.state) return;
    this.#opening = null;
    this.current?.attempt.close();
    this.current = { turn, attempt };
    this.showsSummary = false;
    this.#store({ current: this.#keyOf(turn) });
    this.#replay.go(turn.index);
  }

  /** Goes on to the next mistake, or after the last to the summary. */
  async next() {
    if (this.following) return this.begin(this.following);
    this.leave();
    this.showsSummary = true;
  }

  leave() {
    this.close();
    this.current = null;
    this.#store({ current: null });
  }

  close() {
    this.#opening?.close();
    this.#opening = null;
    this.current?.attempt.close();
  }

  #attemptAt(turn: JudgedTurn): Attempt<Verdict> {
    const replay = this.#replay;
    const { id, seat, log } = replay.final;
    const { index } = turn;
    const token = replay.token(seat);
    const key = this.#keyOf(turn);
    return new Attempt({
      key: `${id} ${key}`,
      log: log.filter((entry) => entry.index <= index),
      play: (clicks) => backend.practice.retry(id, token, index, clicks),
      judge: async (clicks) => {
        const verdict = await backend.practice.judgeRetry(id, token, index, clicks);
        const { cost = Infinity, shown } = this.#stored.outcomes[key] ?? {};
        if (!shown && verdict.cost < cost) this.#note(key, { cost: verdict.cost });
        return verdict;
      },
      pack: () => replay.pack(),
      seen: () => replay.seen({ index, better: null }, seat),
    });
  }

  #keyOf({ index }: JudgedTurn) {
    return `${this.#replay.final.seat} ${index}`;
  }

  #note(key: string, news: Outcome) {
    const { outcomes } = this.#stored;
    this.#store({ outcomes: { ...outcomes, [key]: { ...outcomes[key], ...news } } });
  }

  #store(news: Partial<Stored>) {
    this.#stored = { ...this.#stored, ...news };
    writeTabStorage(`retries:${this.#replay.id}`, this.#stored);
  }
}

export const [getRetries, setRetries] = createContext<Retries>();
