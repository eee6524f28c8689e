import { backend } from "../backend";
import { dateOf } from "../daily/days";
import { ownName } from "../online/myName";
import { myLook } from "../settings/look";
import type { Deal, ToBeat } from "./types";

/** Returns the table at which this browser's player plays a deal. */
export function startDeal(deal: Deal, passphrase?: string, to_beat: ToBeat | null = null) {
  const seat = deal.kind === "keyed" ? deal.seats.indexOf("human") : 0;
  const practice = deal.kind === "daily" && deal.date < dateOf(new Date());
  const player = { name: ownName(seat), look: myLook(), passphrase };
  return backend.deals.start({ deal, practice, to_beat, ...player });
}
