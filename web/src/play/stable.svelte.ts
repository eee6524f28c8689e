/**
 * A derived value whose parts stay the same objects for as long as they are equal. A state arrives
 * as all new objects, so without this every hex and card would be worked out again after every move.
 */
export class Stable<T> {
  readonly #compute: () => T;
  #last: unknown;

  readonly current: T = $derived.by(() => (this.#last = reuseEqual(this.#last, this.#compute())));

  constructor(compute: () => T) {
    this.#compute = compute;
  }
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** Returns `next`, with each part that equals the same part of `last` replaced by that one. */
export function reuseEqual<T>(last: unknown, next: T): T {
  if (last === next || !isObject(last) || !isObject(next)) return next;
  if (Array.isArray(last) !== Array.isArray(next)) return next;
  const keys = Object.keys(next);
  const copy = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  let same = keys.length === Object.keys(last).length;
  let untouched = true;
  for (const key of keys) {
    copy[key] = reuseEqual(last[key], next[key]);
    same &&= copy[key] === last[key];
    untouched &&= copy[key] === next[key];
  }
  // The state after `next` shares its unchanged parts, which then need no comparing.
  return (same ? last : untouched ? next : copy) as T;
}
