import { statusOf } from "./client";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

/** The pause after so many failures. It is spread, or a restarted server would meet everyone at once. */
export const backoff = (failures: number) =>
  Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);

/** Asks until it gets other than a `passing` status. After each, `worthRetrying` may call it off. */
export async function insist<T>(
  ask: () => Promise<T>,
  worthRetrying: () => boolean,
  passing: number[],
): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!passing.includes(statusOf(error) ?? -1) || !worthRetrying()) throw error;
      await new Promise((resume) => setTimeout(resume, backoff(failures)));
    }
  }
}
