import { clearSecretInAddress, secretInAddress } from "../addresses";
import type { Club, ClubName } from "../api/types";
import { online } from "../backend";
import { explain, statusOf } from "../backend/errors";
import type { Message } from "../language/messages";

/** Why a club cannot be shown. */
export type Barrier = "gone" | "replaced" | "outsider";

type Sight =
  | { kind: "member"; club: Club; offset: number }
  | { kind: "invited"; club: ClubName; invitation: string }
  | { kind: "barred"; barrier: Barrier };

/** What this browser may see at a club's address. */
export class Visit {
  sight = $state.raw<Sight | null>(null);
  /** Why the last look failed. What was seen before it stays. */
  error = $state.raw<Message | null>(null);

  readonly #id: string;
  #offset = 0;
  #asked = 0;
  #shown = 0;

  constructor(id: string) {
    this.#id = id;
  }

  /** Looks again. An answer that a later one has overtaken is dropped. */
  async refresh() {
    const ask = ++this.#asked;
    const [sight, error] = await this.#look().then(
      (sight) => [sight, null] as const,
      (error) => [this.sight, explain(error)] as const,
    );
    if (ask < this.#shown) return;
    this.#shown = ask;
    this.sight = sight;
    this.error = error;
  }

  /** Shows the results from this one on. */
  turnTo(offset: number) {
    this.#offset = offset;
    return this.refresh();
  }

  async #look(): Promise<Sight> {
    const { clubs } = online();
    const invitation = secretInAddress("invite");
    const offset = this.#offset;
    try {
      if (invitation) {
        const club = await clubs.invitedTo(this.#id, invitation);
        if (!club.is_member) return { kind: "invited", club, invitation };
        clearSecretInAddress();
      }
      return { kind: "member", club: await clubs.get(this.#id, offset), offset };
    } catch (error) {
      if (statusOf(error) === 404) return { kind: "barred", barrier: "gone" };
      if (statusOf(error) !== 403) throw error;
      return { kind: "barred", barrier: invitation ? "replaced" : "outsider" };
    }
  }
}
