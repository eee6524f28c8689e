/** A pseudo-language, in which the tests find text that is untranslated or has no room to grow. */
import { Translator } from "./translator";

export const PSEUDO = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

/** Returns the text with every letter accented, and each word 40% longer. */
export const pseudo = (text: string) =>
  text.replace(/[a-z]+/gi, (word) => {
    const longer = word + word.slice(0, Math.ceil(word.length * GROWTH));
    return longer.replace(/./g, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
  });

/** Returns the translator for the English catalogue. Greek lists and dates have no Latin letters. */
export const pseudoTranslator = (english: string) =>
  new Translator(english.replace(/^(language-conventions *=).*/m, "$1 el"), pseudo);
