import { backend } from "../backend";
import { NO_ANSWER } from "../backend/errors";
import type { Table } from "../play/table.svelte";
import type { Goals } from "./types";

/** How a challenge's goals stand at a table. They are fetched apart, so no move waits for them. */
class GoalWatch {
  current = $state.raw<Goals | null>(null);
  /** Whether `current` is of the finished game. */
  isFinal = $state(false);

  #asked = 0;

  /** Fetches them if the table has changed, but not ahead of what is still being shown. */
  async keepUp({ session, state }: Table) {
    const { id, version, is_over } = state;
    if (version !== session.state!.version || version === this.#asked) return;
    this.#asked = version;
    const wanted = () => this.#asked === version;
    // The table tells of a failure, and the last goals stay.
    const goals = await session.connection
      .retry(() => backend.deals.goals(id), wanted, [NO_ANSWER])
      .catch(() => null);
    if (!goals || !wanted()) return;
    this.current = goals;
    this.isFinal = is_over;
  }
}

const watches = new WeakMap<Table, GoalWatch>();

/** Returns a table's goals, which follow it for as long as the calling component lives. */
export function watchGoals(table: Table): GoalWatch {
  if (!watches.has(table)) watches.set(table, new GoalWatch());
  const watch = watches.get(table)!;
  $effect(() => void watch.keepUp(table));
  return watch;
}
