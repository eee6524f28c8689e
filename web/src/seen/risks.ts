import type { Die, View } from "../api/types";

/** Who may take a die: Hal, or the rivals in these seats. */
export type Risk = "hal" | number[];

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
