/** A tab that a phone has put to sleep may keep its lock. */
const LONGEST_WAIT_MS = 15_000;

/**
 * Does the work while no other tab does the work of this name. That only spares effort, as every
 * write checks a version, so it goes ahead without the lock if that cannot be had.
 */
export async function alone(name: string, work: () => Promise<void>) {
  let begun = false;
  try {
    const signal = AbortSignal.timeout(LONGEST_WAIT_MS);
    await navigator.locks.request(`black-angel:${name}`, { signal }, () => {
      begun = true;
      return work();
    });
  } catch (error) {
    if (begun) throw error;
    await work();
  }
}
