/**
 * Every place and piece bears its name in `data-spot`, whether or not it can be clicked. Shared
 * ones are named as offers pick them. A player's own have the seat second, as in `cell:2:4`.
 */
import { ownerOf, tabOf } from "./pieces";

export const hexSpot = (hex: number[]) => `hex:${hex.join(":")}`;

/** Returns the elements that match a selector, except those on a closed tab. */
export const allShown = (selector: string) => [
  ...document.querySelectorAll<HTMLElement>(`:is(${selector}):not([data-closed], [data-closed] *)`),
];

/**
 * Returns the element that is this spot, or that an offer picks by this name, if it is drawn now.
 */
export function findSpot(name: string): HTMLElement | null {
  const quoted = CSS.escape(name);
  return allShown(`[data-spot="${quoted}"], [data-piece="${quoted}"]`).at(0) ?? null;
}

/** Returns the elements of every spot that is drawn now, by name, in one pass over the page. */
export function allSpots(): Map<string, Element[]> {
  const spots = new Map<string, Element[]>();
  for (const element of allShown("[data-spot]")) {
    const name = element.getAttribute("data-spot")!;
    if (!spots.get(name)?.push(element)) spots.set(name, [element]);
  }
  return spots;
}

/**
 * Returns the spots that may stand for one that is not drawn: its owner's panel, and then its tab.
 */
export function standIns(name: string, nearSeat: number): string[] {
  const owner = ownerOf(name);
  return [
    ...(name.startsWith("die:") ? [`dice:${owner}`] : []),
    ...(owner !== null && owner !== nearSeat ? [`player:${owner}`] : []),
    `tab:${tabOf(name, nearSeat)}`,
    `player:${owner}`,
  ];
}
