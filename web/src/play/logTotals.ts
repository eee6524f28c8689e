/** Adds up the payments and gains that the server tells one move at a time. */
import type { Word } from "../api/types";
import { plural, sentence } from "./text";

const NOUNS: Record<string, [one: string, many?: string]> = {
  vp: ["VP", "VP"],
  resource: ["resource"],
  debris: ["debris", "debris"],
  ship: ["ship"],
  robot: ["robot"],
  "ravager-card": ["Ravager card"],
};

/** A payment or a gain in the log, such as the `opening` ", gained " and the `amounts` "1 ship". */
export interface Transaction {
  verb: string;
  opening: Word[];
  amounts: Word[];
}

const isAmount = ({ icon, n }: Word) => !!icon && icon in NOUNS && n !== undefined;

/** Returns the payment or gain that these words tell of, or null if they tell of anything else. */
export function transactionOf(words: Word[]): Transaction | null {
  const start = Math.max(0, words.findIndex(isAmount));
  const [opening, amounts] = [words.slice(0, start), words.slice(start)];
  const verb = /^(?:, )?(paid|gained) $/.exec(sentence(opening))?.[1];
  const plain = amounts.every((word) => isAmount(word) || /^(,| and) $/.test(word.text));
  return verb && plain ? { verb, opening, amounts } : null;
}

/** Returns the amounts among these words as one list, with each kind added up. */
export function addUp(words: Word[]): Word[] {
  const totals = new Map<Word["icon"], number>();
  for (const { icon, n } of words.filter(isAmount)) totals.set(icon, (totals.get(icon) ?? 0) + n!);
  return [...totals].flatMap(([icon, n], index) => [
    ...(index ? [{ text: index === totals.size - 1 ? " and " : ", " }] : []),
    { text: plural(n, ...NOUNS[icon!]), icon, n },
  ]);
}
