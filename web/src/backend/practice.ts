import type { Schemas } from "../api/types";
import type { Token } from "./token";

export type Attempted = Schemas["Attempted"];
export type Click = Schemas["Click"];
export type MarkedAnswer = Schemas["MarkedAnswer"];
export type PosedPuzzle = Schemas["PosedPuzzle"];
export type Solver = Schemas["Solver"];
export type Verdict = Schemas["Verdict"];

/**
 * Turns that are played at no table: puzzles, and second tries in a review. Each call brings all of
 * the turn's clicks so far, and does no harm if it arrives twice.
 */
export interface PracticeBackend {
  /** Plays clicks in place of the token's turn that began after `index` moves of a finished game. */
  retry(id: string, token: Token, index: number, clicks: Click[]): Promise<Attempted>;
  /** Judges the clicks of a whole turn as the review would have. */
  judgeRetry(id: string, token: Token, index: number, clicks: Click[]): Promise<Verdict>;

  /** Returns the puzzle that suits this browser's player, `after` the one just played. */
  nextPuzzle(after: string | null): Promise<PosedPuzzle>;
  puzzle(id: string): Promise<PosedPuzzle>;
  playPuzzle(id: string, clicks: Click[]): Promise<Attempted>;
  /** Judges a whole turn, or with null gives up. The first answer to a puzzle is stored. */
  answerPuzzle(id: string, clicks: Click[] | null): Promise<MarkedAnswer>;
}
