/** Adds up gains that the server tells one move at a time. */
import type { Word } from "../api/types";
import { plural, sentence } from "./text";

const NOUNS: Record<string, [one: string, many?: string]> = {
  vp: ["VP", "VP"],
  resource: ["resource"],
  debris: ["debris", "debris"],
  ship: ["ship"],
  robot: ["robot"],
};

const isAmount = ({ icon, n }: Word) => !!icon && icon in NOUNS && n !== undefined;

/** Where the amounts start, if these words tell of the player's own gain and of nothing else. */
export function startOfGain(words: Word[]): number | null {
  const start = words.findIndex(isAmount);
  const plain = words.slice(start).every((word) => isAmount(word) || /^(,| and) $/.test(word.text));
  return start > 0 && plain && /^(, )?gained $/.test(sentence(words.slice(0, start)))
    ? start
    : null;
}

/** One list of the amounts among these words, with each kind once. */
export function addUp(words: Word[]): Word[] {
  const totals = new Map<Word["icon"], number>();
  for (const { icon, n } of words.filter(isAmount)) totals.set(icon, (totals.get(icon) ?? 0) + n!);
  return [...totals].flatMap(([icon, n], index) => [
    ...(index ? [{ text: index === totals.size - 1 ? " and " : ", " }] : []),
    { text: plural(n, ...NOUNS[icon!]), icon, n },
  ]);
}
