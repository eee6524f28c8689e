import { statusOf } from "./errors";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

/** Returns the pause after so many failures. It varies, so that not all pages return at once. */
export const backoff = (failures: number) =>
  Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);

export const pauseAfter = (failures: number) =>
  new Promise((resume) => setTimeout(resume, backoff(failures)));

/**
 * Repeats a request for as long as it is `wanted` and fails with one of the `passing` statuses.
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
