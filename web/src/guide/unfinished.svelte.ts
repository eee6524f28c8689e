import type { LessonScript, OwnTable } from "../api/types";
import { backend } from "../backend";
import { bookmarkOf, isFinished } from "./bookmark";

/** Returns whether this browser still plays the learner's seat at a guided table. */
function isLearning({ source, is_over, damaged, seats }: OwnTable): boolean {
  if (source !== "guided" || is_over || damaged) return false;
  return !!seats[0].token && !seats[0].resigned;
}

/** The guided table whose lesson, and not merely whose game, this browser has yet to finish. */
export class UnfinishedLesson {
  table = $state.raw<OwnTable | null>(null);

  /** What the server said of each table, and how recent the table was then. */
  readonly #known: Record<string, { updated: string; script: LessonScript }> = {};

  async find() {
    for (const game of (await backend.guidedTables()).filter(isLearning)) {
      const script = await this.#scriptAt(game);
      if (isFinished(script, bookmarkOf(game.id).value.step)) continue;
      this.table = game;
      return;
    }
    this.table = null;
  }

  /** Returns the table, if there is one, with its lesson set to show even if it was put away. */
  resume(): OwnTable | null {
    if (!this.table) return null;
    const bookmark = bookmarkOf(this.table.id);
    bookmark.value = { ...bookmark.value, mode: "leading" };
    return this.table;
  }

  async #scriptAt({ id, updated, seats }: OwnTable): Promise<LessonScript> {
    if (this.#known[id]?.updated !== updated)
      this.#known[id] = { updated, script: await backend.lesson(id, seats[0].token) };
    return this.#known[id].script;
  }
}
