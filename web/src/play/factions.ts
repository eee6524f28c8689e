/** Who wears which colour and emblem at a table. It follows from the seats, so all see the same. */
import type { Emblem, Look, SeatColour } from "../api/types";

/** The first four of each are the seats' own, for those who have no wish. */
export const SEAT_COLOURS: SeatColour[] = ["azure", "pink", "violet", "lemon", "aqua"];
export const EMBLEMS: Emblem[] = [
  "star",
  "moon",
  "bolt",
  "heart",
  "triangle",
  "cross",
  "hourglass",
  "crown",
];

/** Each is a colour class, and the id of the emblem that goes with it at the open table. */
export type Faction = SeatColour | "hal" | "neutral";

export interface Livery {
  colour: SeatColour;
  emblem: Emblem;
}

/** The id of an emblem's own symbol, which is the same at every table. */
export const symbolOf = (emblem: Emblem) => `emblem-${emblem}`;

type Sitter = { kind: string; look?: Look };

/** Gives each seat its wish, or else its own, or else the first that is free. People go first. */
function shareOut<T>(all: T[], seats: Sitter[], wishOf: (look: Look) => T | null | undefined): T[] {
  const given: T[] = [];
  const rank = (seat: number) => (seats[seat].kind === "human" ? 0 : 1);
  const order = [...seats.keys()].sort((a, b) => rank(a) - rank(b));
  const rounds = [
    (seat: number) => wishOf(seats[seat].look ?? {}),
    (seat: number) => all[seat],
    () => all.find((it) => !given.includes(it)),
  ];
  for (const choose of rounds)
    for (const seat of order) {
      const choice = choose(seat);
      if (choice && !given.includes(choice)) given[seat] ??= choice;
    }
  return given;
}

/** Returns what each seat wears. No two share a colour, or an emblem. */
export function liveriesOf(seats: Sitter[]): Livery[] {
  const colours = shareOut(SEAT_COLOURS, seats, (look) => look.colour);
  const emblems = shareOut(EMBLEMS, seats, (look) => look.emblem);
  return colours.map((colour, seat) => ({ colour, emblem: emblems[seat] }));
}

/** Returns Hal's colour, which is pink unless his opponent wears that. */
export const halsColour = ([{ colour }]: Livery[]): SeatColour =>
  colour === "pink" ? "azure" : "pink";
