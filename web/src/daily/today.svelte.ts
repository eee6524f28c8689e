import { createSubscriber } from "svelte/reactivity";
import { keepFresh } from "../club/keepFresh";
import { dateOf } from "./days";

const CHECK_MS = 20_000;

const now = () => dateOf(new Date());

const follow = createSubscriber((update) => {
  let shown = now();
  return keepFresh(() => {
    if (shown === now()) return;
    shown = now();
    update();
  }, CHECK_MS);
});

/** Returns the player's date. Whatever is drawn with it follows it past midnight. */
export function today(): string {
  follow();
  return now();
}
