import type { Offer } from "../api/types";
import type { Message } from "../language/messages";

/** How many offers the prompt has room for, beside Undo. */
const PLACES = 3;
/** The width of a "×2" beside an offer, in letters. */
const REPEAT = 9;

/** Splits the prompt's offers into those that fit its width, and those that wait behind "More". */
export function splitButtons(offers: Offer[], phone: boolean, say: (label: Message) => string) {
  const all = offers.filter((offer) => offer.button || !offer.picks.length);
  const letters = phone ? 64 : 80;
  const fits = (some: Offer[]) =>
    some.reduce((sum, { label, times }) => sum + say(label).length + REPEAT * (times - 1), 0) <=
    letters;
  if (all.length < 2 || (all.length <= PLACES && fits(all))) return { shown: all, spare: [] };

  // "More" always hides two offers at least, so that it never plays one unseen.
  let n = Math.min(PLACES - 1, all.length - 2);
  while (n > 0 && !fits(all.slice(0, n))) n--;
  return { shown: all.slice(0, n), spare: all.slice(n) };
}
