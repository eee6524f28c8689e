/** Lays out the dice that a phone pins for sale. */
import type { Player } from "../../api/types";
import { pilesOf } from "../../play/dice";
import type { Layout } from "../../play/stage";

/** A shorter phone has one line for the others' dice, and only while they are for sale. */
export const TALL = 700;
const TALL_SIDEWAYS = 380;
/** The dock's least width on a phone's side. */
const COLUMN = 300;
/** The width that a die, a seller's button or the price takes, with its gap. */
const PLACE = 43;

/** Returns how many rows these groups fill, if none is split. One that is too wide fits in none. */
function rowsFor(groups: number[], across: number): number {
  let [rows, free] = [0, 0];
  for (const size of groups) {
    if (size > across) return Infinity;
    if (size > free) [rows, free] = [rows + 1, across];
    free -= size;
  }
  return rows;
}

/**
 * Returns each player's dice on offer, or null if there is none or they do not fit. If there is
 * room, they are `headed` by their seller, and then `priced`.
 */
export function stallsOf(
  players: Player[],
  isOffered: (die: string) => boolean,
  stage: { layout: Layout; width: number; height: number; side: number },
) {
  const stalls = players.map((player) => ({
    player,
    piles: pilesOf(player, 0).filter(({ name }) => isOffered(name)),
  }));
  const width = stage.layout === "sideways" ? COLUMN : stage.width - stage.side;
  const across = Math.floor((width - 3) / PLACE);
  const rows = stage.height < (stage.layout === "sideways" ? TALL_SIDEWAYS : TALL) ? 1 : 2;
  const dice = stalls.flatMap(({ piles }) => piles.map(() => 1));
  if (!dice.length || rowsFor(dice, across) > rows) return null;

  const whole = stalls.map(({ piles }) => piles.length + 1);
  const headed = rowsFor(whole, across) <= rows;
  const groups = headed ? whole : dice;
  return { stalls, headed, priced: rowsFor([1, ...groups], across) === rowsFor(groups, across) };
}

export type Sale = NonNullable<ReturnType<typeof stallsOf>>;
