/** Reduces the manual's words and a player's to the same terms, as the language's catalogue says. */
import { folded } from "../language/folding";
import { t } from "../language/language.svelte";

/** A rule's number, or a run of anything but spaces and punctuation. */
const WORD = /\d+\.\d+|[^\s\p{P}]+/gu;
const SHORTEST_STEM = 3;

/** Returns the words of a text, each with its offset. */
export const wordsIn = (text: string) =>
  [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ word, index }));

export const split = (text: string) => wordsIn(text).map(({ word }) => word);

/**
 * Returns the function that gives the term for a word in the page's language, so that "scoring"
 * finds "scores". A filler has none.
 */
export function termFinder(): (word: string) => string | null {
  const small = (word: string) => word.normalize().toLowerCase();
  const fillers = new Set(split(t("search-fillers")).map(small));
  const endings = split(t("search-endings"))
    .map(folded)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);

  function stemOf(word: string): string {
    const ending = endings.find(
      (ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM,
    );
    return ending ? stemOf(word.slice(0, -ending.length)) : word;
  }

  const synonyms = new Map<string, string>();
  for (const group of t("search-synonyms").split(",")) {
    const stems = split(group).map(folded).map(stemOf);
    for (const stem of stems) synonyms.set(stem, stems[0]);
  }

  return (word) => {
    if (fillers.has(small(word))) return null;
    const stem = stemOf(folded(word));
    return synonyms.get(stem) ?? (stem || null);
  };
}
