/** Reduces the manual's words and a player's to the same terms. */

/** A rule's number, or a run of anything but spaces and punctuation, without its "’s". */
const WORD = /(\d+\.\d+|[^\s\p{P}]+)(?:['’]s\b)?/gu;

/** Words of a question that say nothing of its subject. */
const FILLERS = new Set(
  "an are can do does for how i in is it me my of on the to what when where which who why".split(
    " ",
  ),
);

/** Spellings, and forms that no ending explains. */
const VARIANTS: [RegExp, string][] = [
  [/^grey/, "gray"],
  [/(col|neighb)or/, "$1our"],
  [/^center/, "centre"],
  [/^neutralis/, "neutraliz"],
  [/^dice$/, "die"],
  [/^vps$|^points$/, "vp"],
  [/^bought$/, "buy"],
  [/^tied$/, "tie"],
  [/^winn(er|ing)s?$/, "win"],
  [/^activation/, "activate"],
  [/^ejection/, "eject"],
];

/** Returns the words of a text, each with its offset. */
export const wordsIn = (text: string) =>
  [...text.matchAll(WORD)].map(({ 1: word, index }) => ({ word, index }));

/** Returns the term that stands for a word, so that "scoring" finds "scores", or null for a filler. */
export function termOf(word: string): string | null {
  const lower = word.toLowerCase();
  if (FILLERS.has(lower)) return null;
  return VARIANTS.reduce((term, [variant, usual]) => term.replace(variant, usual), lower)
    .replace(/(?<=...)ies$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(ing|ed|e)$|(?<=^us)(ing|ed|e)$/, "");
}
