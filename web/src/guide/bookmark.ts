import type { LessonScript } from "../api/types";
import { Persisted } from "../ui/persisted.svelte";

/** What this browser remembers of a lesson. The server knows the rest, from the moves made. */
export interface Bookmark {
  /** The step that was last open. Several that are only read may share one position. */
  step: number;
  mode: "leading" | "paused" | "hidden";
}

export const bookmarkOf = (tableId: string) =>
  new Persisted<Bookmark>(`lesson:${tableId}`, { step: 0, mode: "leading" });

/**
 * Returns whether all of the lesson's moves are made, and the learner has gone on past its last
 * step.
 */
export function isFinished(
  { steps, followed, played }: Omit<LessonScript, "endings">,
  step: number,
) {
  const end = steps.at(-1)!.played;
  return followed >= end && (played > end || step >= steps.length);
}
