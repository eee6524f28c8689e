const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 3000;

/** Returns the pause after so many failures. It varies, so that not all pages return at once. */
export const backoff = (failures: number) =>
  Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);

export const pauseAfter = (failures: number) =>
  new Promise((resume) => setTimeout(resume, backoff(failures)));
