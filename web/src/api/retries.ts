import { pauseAfter } from "./backoff";
import { statusOf } from "./client";

/** The status of a request that got no answer. It may or may not have arrived. */
export const NO_ANSWER = 0;
export const DATABASE_AWAY = 503;

/**
 * Repeats a request until it ends with other than a `passing` status, or is no longer `wanted`.
 * Use it only for a request that does no harm if it arrives twice.
 */
export async function retry<T>(
  ask: () => Promise<T>,
  wanted: () => boolean,
  passing: number[],
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!passing.includes(statusOf(error) ?? -1) || !wanted()) throw error;
      await pauseAfter(failures);
      if (!wanted()) throw error;
    }
  }
}
