import type { Mark, Offer } from "../api/types";

export const marksOf = (offer?: Offer | null): Mark[] => offer?.preview?.marks ?? [];

/**
 * Returns the pips and penalties of each action on offer. They show with no hover, for a finger.
 */
export const standingMarks = (offers: Offer[]): Mark[] =>
  offers
    .filter(({ picks }) => picks[0]?.startsWith("action:"))
    .flatMap(marksOf)
    .filter(({ kind }) => kind === "pips" || kind === "penalty");

/** Returns whether a move only gives something up: it turns a tile over without its boost. */
export const isForfeit = (offer: Offer) => offer.move.startsWith("flip ");

/** Returns whether a move that cannot be taken back would cost something. */
export const isCostly = (offer: Offer) =>
  marksOf(offer).some(({ kind, n }) => kind === "eject" || (kind === "lose" && n));
