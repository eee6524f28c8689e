import { prefersReducedMotion } from "svelte/motion";

/** `pause` stretches the wait after each step, and `flight` the time that a piece takes. */
export const SPEEDS = {
  slow: { pause: 1.8, flight: 1.25 },
  normal: { pause: 1, flight: 1 },
  fast: { pause: 0.45, flight: 0.6 },
  instant: { pause: 0, flight: 0 },
};
export type Speed = keyof typeof SPEEDS;

const KEY = "black-angel:speed";

/** Returns the stored speed. If storage is refused, a choice lasts only as long as the page. */
function stored(): Speed {
  try {
    const speed = localStorage.getItem(KEY) ?? "";
    return Object.hasOwn(SPEEDS, speed) ? (speed as Speed) : "normal";
  } catch {
    return "normal";
  }
}

let chosen = $state(stored());

/** How fast this browser's tables move. */
export const pace = {
  get speed() {
    return chosen;
  },
  set speed(speed: Speed) {
    chosen = speed;
    try {
      localStorage.setItem(KEY, speed);
    } catch {
      // See `stored`.
    }
  },
  get pause() {
    return SPEEDS[chosen].pause;
  },
  /**
   * The factor for a piece's time in the air. It is 0 under reduced motion, which keeps the pauses.
   */
  get flight() {
    return prefersReducedMotion.current ? 0 : SPEEDS[chosen].flight;
  },
};
