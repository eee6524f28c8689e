/** When the time left calls for attention. `limit` is a whole turn's time. */
import { HOUR, MINUTE } from "./durations";

/** Returns how many of a turn's last seconds are urgent. */
export const urgentFrom = (limit: number) => Math.min(30, limit / 3);

/** Returns the last passed of the few times at which a screen reader is told, or null. */
export function thresholdAt(left: number, limit: number): number | null {
  const calm = [MINUTE, 5 * MINUTE, HOUR].filter((time) => time <= limit / 2);
  return [urgentFrom(limit), ...calm].find((time) => left <= time) ?? null;
}
