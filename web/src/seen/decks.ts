import { type Colour, COLOURS } from "../api/types";

/** The sheet of what has been seen, open at one kind of card, and for Missions at a colour. */
export interface SeenSheet {
  kind: "seen";
  cards: "missions" | "ravagers" | "hal";
  colour?: Colour;
}

/** Returns the sheet that a spot opens, if it is a deck. */
export function sheetOfDeck(spot: string | null | undefined): SeenSheet | null {
  if (spot === "hal-deck") return { kind: "seen", cards: "hal" };
  if (spot === "ravager-deck") return { kind: "seen", cards: "ravagers" };
  const colour = COLOURS.find((colour) => spot === `mission-deck:${colour}`);
  return colour ? { kind: "seen", cards: "missions", colour } : null;
}
