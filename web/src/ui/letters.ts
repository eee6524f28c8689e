const LATIN = /^[a-z]$/i;
/** Letters or marks of another script. One key of the Arabic layout types two. */
const NOT_LATIN = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u;

/**
 * Returns the lower-case letter that a key stands for in a shortcut, or null. On a Latin layout,
 * such as AZERTY or Dvorak, that is the letter that it types. On one such as Russian, it is the
 * letter that QWERTY has in its place.
 */
export function letterOf({ key, code }: KeyboardEvent): string | null {
  if (LATIN.test(key)) return key.toLowerCase();
  const place = NOT_LATIN.test(key) && /^Key([A-Z])$/.exec(code);
  return place ? place[1].toLowerCase() : null;
}
