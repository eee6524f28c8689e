import type { components } from "../api/schema";
import type { Offer } from "../api/types";

export type Mark = components["schemas"]["Mark"];

export const marksOf = (offer?: Offer | null): Mark[] => offer?.preview?.marks ?? [];

/** What each lit action would get and suffer. These need no hover, so that a finger sees them. */
export const standingMarks = (offers: Offer[]): Mark[] =>
  offers
    .filter(({ picks }) => picks[0]?.startsWith("action:"))
    .flatMap(marksOf)
    .filter(({ kind }) => kind === "pips" || kind === "penalty");

/** Whether a move only gives something up: it turns a tile over without its boost. */
export const isForfeit = (offer: Offer) => offer.move.startsWith("flip ");

/** Whether a move that cannot be taken back would cost something. */
export const isCostly = (offer: Offer) =>
  marksOf(offer).some(({ kind, n }) => kind === "eject" || (kind === "lose" && n));
