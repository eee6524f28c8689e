import { backend } from ".";
import { NO_ANSWER } from "./errors";
import type { Facts } from "./interface";
import { retry } from "./retries";

let known = $state.raw<Facts | null>(null);
let asked = false;

/** Returns what the backend says of itself, or null until it has answered. The first call asks. */
export function facts(): Facts | null {
  if (!asked) {
    asked = true;
    retry(
      () => backend.facts(),
      () => true,
      [NO_ANSWER],
    ).then(
      (answer) => (known = answer),
      () => (asked = false),
    );
  }
  return known;
}
