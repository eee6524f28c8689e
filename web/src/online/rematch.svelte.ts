import { addresses } from "../addresses";
import type { TableState } from "../api/types";
import { backend, online } from "../backend";
import { type Message, msg } from "../language/messages";
import { shownName } from "../language/names";
import type { Session } from "../play/session.svelte";
import { AsyncAction } from "../ui/asyncAction.svelte";
import { leaveFor } from "../ui/history";

/** Says who offers the table's rematch, if the people in the `held` seats have yet to answer. */
export function rematchOffer(
  { rematch, seats }: Pick<TableState, "rematch" | "seats">,
  held: number[],
): Message | null {
  if (!rematch || !held.length || held.some((seat) => seats[seat].rematch)) return null;
  const seat = seats.findIndex(({ rematch }) => rematch === "offered");
  if (seat < 0) return msg("rematch-host-offers");
  return msg("rematch-offers", { name: shownName(seats[seat].name, seat) });
}

/** Answers a rematch for everyone at this screen. */
export class RematchAnswer extends AsyncAction {
  readonly #session: Session;

  constructor(session: Session) {
    super();
    this.#session = session;
  }

  /** Goes to the table's rematch, which is made first if there is none. */
  join() {
    const { id, own, people, state } = this.#session;
    // Someone whose seat a bot plays may have left a shared screen, so nobody speaks for them.
    const seat = people.find((held) => !state!.seats[held].stand_in) ?? people.at(0);
    const token = seat === undefined ? own!.host_token : this.#session.token(seat);
    return this.run(async () => leaveFor(addresses.table((await backend.rematch(id, token)).id)));
  }

  decline() {
    const session = this.#session;
    return this.run(async () => {
      for (const seat of session.people)
        await online().declineRematch(session.id, session.token(seat));
    });
  }
}
