import { backend } from "../backend";
import { explain, NO_ANSWER, RequestError } from "../backend/errors";
import type { Hint, TableState } from "../api/types";
import { eventsOf } from "../motion/beats";
import type { Table } from "../play/table.svelte";

/** The hint on a table. Once asked, it leads on through the turn for as long as it is followed. */
export class Adviser {
  readonly #table: Table;
  /** The position that was asked about, and the answer once it has come. */
  #asked = $state.raw<{ state: TableState; hint: Hint | null } | null>(null);

  constructor(table: Table) {
    this.#table = table;
  }

  /** Whether a hint can be asked for now. None can during a lesson, which does its own pointing. */
  get available(): boolean {
    const { state, offers, guidance } = this.#table;
    return state.hints && offers.length > 0 && !guidance;
  }

  get isOn(): boolean {
    return !!this.#asked && this.available;
  }

  get hint(): Hint | null {
    const asked = this.#asked;
    return this.isOn && asked?.state.version === this.#table.state.version ? asked.hint : null;
  }

  get offer() {
    return this.#table.offers.find(({ move }) => move === this.hint?.move);
  }

  toggle() {
    if (this.isOn) this.dismiss();
    else if (this.available) this.#ask();
  }

  dismiss() {
    this.#asked = null;
  }

  /**
   * Follows a change at the table: asks for the next hint if this one was played, or else drops it.
   */
  keepUp() {
    const { state, picker } = this.#table;
    const asked = this.#asked;
    if (!asked) return;
    if (asked.state.seat !== state.seat) return this.dismiss();
    if (asked.state.version === state.version) return;
    const followed =
      asked.hint?.move === picker.played &&
      state.played > asked.state.played &&
      state.view.turn === asked.state.view.turn;
    if (!followed) this.dismiss();
    else if (this.available)
      this.#ask({ ...asked.hint!, then: stillToPlay(asked.hint!.then, state) });
  }

  /** Asks for a hint. While the plan of the `last` one is followed, its reason and idea are kept. */
  async #ask(last?: Hint) {
    const following = last?.then ?? [];
    const { session, state } = this.#table;
    const asked = (this.#asked = { state, hint: null });
    try {
      const hint = await session.connection.retry(
        () => backend.hint(state.id, session.token(state.seat), state.version, following),
        () => this.#asked === asked,
        [NO_ANSWER],
      );
      if (last && hint.move === following[0]) {
        hint.why = last.why;
        hint.idea &&= last.idea;
      }
      if (this.#asked === asked) this.#asked = { state, hint };
    } catch (error) {
      if (this.#asked !== asked) return;
      this.dismiss();
      const overtaken = error instanceof RequestError && error.status === 409;
      if (!overtaken) session.error = explain(error);
    }
  }
}

/** Returns the rest of a plan, without the moves that the last click played after its first. */
function stillToPlay(plan: string[], state: TableState): string[] {
  const played = (eventsOf(state) ?? []).flatMap((event) =>
    event.kind === "move" ? [event.move] : [],
  );
  return played.slice(1).reduce((rest, move) => {
    const index = rest.indexOf(move!);
    return index < 0 ? rest : rest.toSpliced(index, 1);
  }, plan);
}

const advisers = new WeakMap<Table, Adviser>();

export function adviserOf(table: Table): Adviser {
  if (!advisers.has(table)) advisers.set(table, new Adviser(table));
  return advisers.get(table)!;
}
