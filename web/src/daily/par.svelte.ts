import { SvelteMap } from "svelte/reactivity";
import { backend } from "../backend";
import { NO_ANSWER } from "../backend/errors";
import { retry } from "../backend/retries";

const BUSY = [429, 503];

const pars = new SvelteMap<string, number | "unknown">();
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const asked = new Set<string>();

/** Returns a day's par, or undefined until the backend has answered. The first call asks. */
export function parOf(date: string): number | "unknown" | undefined {
  if (!asked.has(date)) {
    asked.add(date);
    retry(
      () => backend.deals.par(date),
      () => true,
      [NO_ANSWER, ...BUSY],
    ).then(
      (par) => pars.set(date, par),
      () => pars.set(date, "unknown"),
    );
  }
  return pars.get(date);
}
