/**
 * Every place and piece bears its name in `data-spot`, whether or not it can be clicked. Shared
 * ones are named as offers pick them. A player's own have the seat second, as in `cell:2:4`.
 */
import { ownerOf, tabOf } from "./pieces";

export const hexSpot = (hex: number[]) => `hex:${hex.join(":")}`;

/** All that match, but for those on a closed tab. */
export const allShown = (selector: string) =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (it) => !it.closest("[data-closed]"),
  );

/** The element that is this spot, or that an offer picks by this name, if it is drawn now. */
export function findSpot(name: string): HTMLElement | null {
  const quoted = CSS.escape(name);
  return allShown(`[data-spot="${quoted}"], [data-piece="${quoted}"]`).at(0) ?? null;
}

/** What `findSpot` would find for each name, and then its copies, in one pass over the page. */
export function allSpots(): Map<string, Element[]> {
  const spots = new Map<string, Element[]>();
  for (const element of allShown("[data-spot], [data-piece]")) {
    const names = [element.getAttribute("data-spot"), element.getAttribute("data-piece")];
    for (const name of new Set(names)) {
      if (name) spots.set(name, [...(spots.get(name) ?? []), element]);
    }
  }
  return spots;
}

/** The spot, or else what stands for it: its owner's panel, or the tab that holds it. */
export function nearestSpot(name: string, nearSeat: number): HTMLElement | null {
  const owner = ownerOf(name);
  return (
    findSpot(name) ??
    (name.startsWith("die:") ? findSpot(`dice:${owner}`) : null) ??
    (owner !== null && owner !== nearSeat ? findSpot(`player:${owner}`) : null) ??
    findSpot(`tab:${tabOf(name, nearSeat)}`) ??
    findSpot(`player:${owner}`)
  );
}
