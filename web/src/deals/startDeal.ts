import { backend } from "../backend";
import { ownName } from "../online/myName";
import { myLook } from "../settings/look";
import type { Deal, ToBeat } from "./types";

/** Returns the table at which this browser's player plays a deal. */
export function startDeal(deal: Deal, passphrase?: string, to_beat: ToBeat | null = null) {
  const seat = deal.kind === "keyed" ? deal.seats.indexOf("human") : 0;
  return backend.deals.start({ deal, name: ownName(seat), look: myLook(), to_beat, passphrase });
}
