import { backend } from "../backend";
import type { Click, MarkedAnswer, PosedPuzzle } from "../backend/practice";
import { Attempt } from "../practice/attempt.svelte";

/** One puzzle on the table, and what the answers to it have done for the solver. */
export class Solving {
  readonly puzzle: PosedPuzzle;
  readonly attempt: Attempt<MarkedAnswer>;
  /** The first answer since the puzzle was posed. */
  first = $state.raw<MarkedAnswer | null>(null);

  constructor(puzzle: PosedPuzzle) {
    this.puzzle = puzzle;
    this.attempt = new Attempt({
      key: `puzzle ${puzzle.id}`,
      log: [],
      play: (clicks) => backend.practice.playPuzzle(puzzle.id, clicks),
      judge: (clicks) => this.#answer(clicks),
      pack: () => backend.shippedPack("standard"),
      seen: async () => puzzle.seen,
    });
  }

  get solver() {
    return (this.first ?? this.puzzle).solver;
  }

  /** Whether an answer would now be the player's first. */
  get counts(): boolean {
    return !this.puzzle.tried && !this.first;
  }

  /** Shows the solution. Before any answer, that is to give up. */
  showSolution() {
    return this.attempt.showAnswer(async () => (this.first ?? (await this.#answer(null))).solution);
  }

  async #answer(clicks: Click[] | null) {
    const marked = await backend.practice.answerPuzzle(this.puzzle.id, clicks);
    this.first ??= marked;
    return marked;
  }
}
