import type { Mark, Offer } from "../api/types";

/** An offer of this decision, or one of the next that can be played `after` it in the same click. */
export type Candidate = Offer & { after?: Offer };

/** Returns whether a move would take a die first. The dice are lit then, and not their places. */
export const takesDieToo = ({ after }: Candidate) => !!after?.move.startsWith("die ");

export const marksOf = (offer?: Offer | null): Mark[] => offer?.preview?.marks ?? [];

/**
 * Returns the pips and penalties of each action on offer. They show with no hover, for a finger.
 */
export const standingMarks = (offers: Candidate[]): Mark[] =>
  offers
    .filter(({ picks, after }) => !after && picks[0]?.startsWith("action:"))
    .flatMap(marksOf)
    .filter(({ kind }) => kind === "pips" || kind === "penalty");

/** Returns whether a move only gives something up: it turns a tile over without its boost. */
export const isForfeit = (offer: Offer) => offer.move.startsWith("flip ");

/** Returns whether a move that cannot be taken back would cost something. */
export const isCostly = (offer: Offer) =>
  marksOf(offer).some(({ kind, n }) => kind === "eject" || (kind === "lose" && n));
