import { HAL_STARTS, type HalStart } from "../api/types";

export type Level = { hal_start: HalStart } | { bot: string };

const BOTS = ["random", "easy", "normal", "expert"];

/**
 * Returns the level above a table's, which is that of Hal or of its strongest bot. Returns null at
 * the top, and for a host's own bot or several people, who have no level.
 */
export function levelAbove(kinds: string[], halStart: number | null): Level | null {
  const bots = kinds.filter((kind) => kind !== "human");
  if (kinds.length - bots.length !== 1 || bots.some((bot) => !BOTS.includes(bot))) return null;
  const start = halStart && HAL_STARTS.find((start) => start > halStart);
  const bot = bots.length && BOTS.at(Math.max(...bots.map((bot) => BOTS.indexOf(bot))) + 1);
  return start ? { hal_start: start } : bot ? { bot } : null;
}
