import type { Die, Player, View } from "../api/types";

/** Who may take a die: Hal, or the rivals in these seats. */
export type Risk = "hal" | number[];

/** Nearly any die can be bought, but one lower than this seldom is. */
const TEMPTING = 2;

/** Returns the risk to a die in the viewer's compartment. `copy` counts the equal dice before it. */
export function riskTo(
  die: Die,
  copy: number,
  { seat, hal, buyers }: Pick<View, "seat" | "hal" | "buyers">,
): Risk | null {
  if (!hal) {
    const rivals = buyers.filter((buyer) => buyer !== seat);
    return rivals.length ? rivals : null;
  }
  const isThis = ({ colour, value, counts_as }: Die) =>
    colour === die.colour && value === die.value && counts_as === die.counts_as;
  return !copy && hal.may_take.some(isThis) ? "hal" : null;
}

/** Returns whether a die is high, and higher than any of its colour that a rival holds. */
export function tempts({ colour, value }: Die, { dice, locker }: Pick<Player, "dice" | "locker">) {
  const rivalled = [...dice, locker].some((own) => own?.colour === colour && own.value >= value);
  return value >= TEMPTING && !rivalled;
}
