import type { OwnTable, TableState } from "../../api/types";

export const isBot = (kind: string) => kind !== "human" && kind !== "open";

/** Returns the seats that this browser plays. */
export const heldSeats = (own: OwnTable | null) =>
  own?.seats.flatMap(({ token }, seat) => (token ? [seat] : [])) ?? [];

/** Returns whether anyone plays, or is to play, at another screen. */
export const hasOthers = (seats: TableState["seats"], held: number[]) =>
  seats.some(({ kind }, seat) => !isBot(kind) && !held.includes(seat));
