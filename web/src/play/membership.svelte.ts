import type { OwnTable } from "../api/types";
import { claimTable } from "../online/inviting/links";
import { heldSeats } from "../online/seats/seats";
import type { Connection } from "./connection.svelte";

/** The seats and tokens that this browser holds at one table. */
export class Membership {
  /** Null for a spectator. */
  own = $state.raw<OwnTable | null>(null);
  /** The seats played at this screen. */
  readonly people = $derived(heldSeats(this.own));

  readonly #id: string;
  readonly #connection: Connection;

  constructor(id: string, connection: Connection) {
    this.#id = id;
    this.#connection = connection;
  }

  /** Returns a seat's token, or null for a spectator or a seat that is not held here. */
  token(seat: number | null) {
    return seat === null ? null : (this.own?.seats[seat].token ?? null);
  }

  /** Asks the backend again what this browser holds. */
  async refresh() {
    this.own = await this.#connection.retry(() => claimTable(this.#id));
  }
}
