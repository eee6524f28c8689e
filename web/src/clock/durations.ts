/** Lengths of time, in the page's language. */
import { language } from "../language/language.svelte";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
] as const;

const PRESETS = [
  30,
  ...[1, 2, 5, 15].map((n) => n * MINUTE),
  ...[1, 8, 12].map((n) => n * HOUR),
  ...[1, 2, 3, 7].map((n) => n * DAY),
];

/** Below this, the time left is counted by the second. */
const TICKING = 10 * MINUTE;

/** Returns whether a table can give each turn so many seconds. */
export const isLimit = (seconds: unknown): seconds is number =>
  Number.isInteger(seconds) && (seconds as number) >= 10 && (seconds as number) <= 30 * DAY;

/** Returns the usual limits and these, from the shortest. */
export const limitsWith = (...others: (number | null)[]) =>
  [...new Set([...PRESETS, ...others.filter(isLimit)])].sort((a, b) => a - b);

/** Returns the largest unit in a length of time and the next one, without either if it is 0. */
function parts(seconds: number, unitDisplay: "long" | "narrow"): string[] {
  const largest = UNITS.findIndex(([, size]) => seconds >= size || size === 1);
  return UNITS.slice(largest, largest + 2).flatMap(([unit, size], n) => {
    const count = Math.floor((n ? seconds % UNITS[largest][1] : seconds) / size);
    const format = { style: "unit", unit, unitDisplay } as const;
    return n && !count ? [] : count.toLocaleString(language.translator.locale, format);
  });
}

/** Returns a length of time in words, such as "2 days" or "1 minute 30 seconds". */
export const duration = (seconds: number) => parts(seconds, "long").join(" ");

/** Returns a minute or more in few letters and with no seconds, such as "2d 5h". */
export const roughly = (seconds: number) => parts(seconds - (seconds % MINUTE), "narrow").join(" ");

/** Returns the time left in whole seconds, or while there is plenty in whole minutes. */
export function rounded(seconds: number): number {
  const whole = Math.ceil(seconds);
  return whole < TICKING ? whole : whole - (whole % MINUTE);
}

/** Returns the time left as a clock shows it, in one or two short parts: "2d" "5h", or "4:07". */
export function dial(seconds: number): string[] {
  const left = rounded(seconds);
  if (left >= TICKING) return parts(left, "narrow");
  return [`${Math.floor(left / MINUTE)}:${String(left % MINUTE).padStart(2, "0")}`];
}
