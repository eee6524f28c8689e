/** Each name is both a colour class and the id of an emblem. */
export const SEAT_FACTIONS = ["azure", "pink", "violet", "lemon"] as const;

export type Faction = (typeof SEAT_FACTIONS)[number] | "hal" | "neutral";
