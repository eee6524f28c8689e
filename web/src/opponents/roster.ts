/** The order of the opponents, as the host gives it. */
import type { RecordRow } from "../api/types";
import type { Facts } from "../backend/interface";

/** `bots` has all, from the weakest. Those that are not `levels` or `styles` are the host's own. */
export type Roster = Pick<Facts, "bots" | "levels" | "styles">;

export const ownBots = ({ bots, levels, styles }: Roster) =>
  bots.filter((bot) => !levels.includes(bot) && !styles.includes(bot));

/** Returns the number of a bot's level, or of the one that its style is nearest. Else it is -1. */
export function levelOf(bot: string, roster: Roster): number {
  const { bots, levels } = roster;
  if (ownBots(roster).includes(bot)) return -1;
  return levels.findLastIndex((level) => bots.indexOf(level) <= bots.indexOf(bot));
}

/** Returns a record with Hal's levels first and then the bots, each from the weakest. */
export function byStrength(record: RecordRow[], bots: string[]): RecordRow[] {
  const rank = ({ bot }: RecordRow) =>
    bot === null ? -1 : bots.includes(bot) ? bots.indexOf(bot) : bots.length;
  return record.toSorted((a, b) => rank(a) - rank(b) || (a.hal_start ?? 0) - (b.hal_start ?? 0));
}
