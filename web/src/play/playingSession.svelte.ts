import type { LogEntry, TableState } from "../api/types";
import type { Extras } from "../backend/interface";
import type { Message } from "../language/messages";
import { Session } from "./session.svelte";

/** A session in which moves are made: at a table, or in one turn for practice. */
export abstract class PlayingSession extends Session {
  /** True from a click until its result. Clicks in between are dropped. */
  busy = $state(false);

  readonly #followers: ((next: TableState) => void)[] = [];

  abstract get canUndo(): boolean;

  /** What the prompt says in place of a decision, when play has stopped short of the game's end. */
  get stopped(): { headline: Message; detail: Message } | null {
    return null;
  }

  abstract play(move: string, extras?: Extras): Promise<void>;

  /** Takes back the last click's moves, or with `restart` all that can be. */
  abstract undo(restart?: boolean): Promise<void>;

  /** Plays again what was last undone. */
  abstract redo(): Promise<void>;

  /**
   * Calls `follower` with each version, once and in order, after `state` and `log` are set. It is
   * also called with a new viewer's first state, whatever its version.
   */
  follow(follower: (next: TableState) => void) {
    this.#followers.push(follower);
  }

  protected publish(next: TableState, log: LogEntry[]) {
    this.log = log;
    this.state = next;
    for (const follower of this.#followers) follower(next);
  }
}
