/** The choices in the form for a club's table, and the request that they make. */
import type { Club, NewClubTable } from "../api/types";

/** Who has a seat: `open`, a bot's name, or a member as `seatOf` writes them. */
type Seat = string;

export interface TableSetup {
  count: number;
  /** All four, so that a smaller count forgets none. */
  seats: Seat[];
  rated: boolean;
  seconds: number | null;
  advanced: boolean;
  hints: boolean;
}

/** The server's limit for a table's title and a club's name. */
export const TITLE_LENGTH = 60;

const MEMBER = "member:";
const DAY = 86_400;

export const seatOf = (member: string): Seat => MEMBER + member;

export const memberIn = (seat: Seat) =>
  seat.startsWith(MEMBER) ? seat.slice(MEMBER.length) : null;

export const kindOf = (seat: Seat) => (memberIn(seat) ? "human" : seat);

/** Returns the form as it was last sent. The seat of a member or bot that has gone is open. */
export function openingSetup(
  { you, members }: Pick<Club, "you" | "members">,
  bots: string[],
  last?: TableSetup,
): TableSetup {
  const seats = [seatOf(you), "open", "open", "open"];
  if (!last) return { count: 2, seats, rated: false, seconds: DAY, advanced: false, hints: false };
  const known = [...members.map(({ id }) => seatOf(id)), ...bots];
  return { ...last, seats: last.seats.map((seat) => (known.includes(seat) ? seat : "open")) };
}

/** Returns the seats with one changed. A member who sat elsewhere changes places. */
export const reseated = (seats: Seat[], at: number, chosen: Seat) =>
  seats.map((seat, n) =>
    n === at ? chosen : seat === chosen && memberIn(seat) ? seats[at] : seat,
  );

export function requestFor(setup: TableSetup): NewClubTable {
  const seats = setup.seats.slice(0, setup.count);
  return {
    seats: seats.map(kindOf),
    members: seats.map(memberIn),
    rated: setup.rated,
    turn_seconds: setup.seconds,
    advanced: setup.advanced,
    hints: setup.hints && !setup.rated,
  };
}
