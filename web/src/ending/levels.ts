import { HAL_STARTS, type HalStart } from "../api/types";
import { levelOf, type Roster } from "../opponents/roster";

export type Level = { hal_start: HalStart } | { bot: string };

/**
 * Returns the level above a table's, which is that of Hal or of its strongest bot. Returns null at
 * the top, and for a host's own bot or several people, who have no level.
 */
export function levelAbove(
  kinds: string[],
  halStart: number | null,
  roster: Roster | null,
): Level | null {
  const bots = kinds.filter((kind) => kind !== "human");
  if (kinds.length - bots.length !== 1) return null;
  if (!bots.length) {
    const start = halStart && HAL_STARTS.find((start) => start > halStart);
    return start ? { hal_start: start } : null;
  }
  if (!roster) return null;
  const levels = bots.map((bot) => levelOf(bot, roster));
  const bot = levels.includes(-1) ? null : roster.levels.at(Math.max(...levels) + 1);
  return bot ? { bot } : null;
}
