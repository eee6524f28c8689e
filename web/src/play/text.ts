export const plural = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Returns whole sentences one after another, without those that are missing. */
export const sentences = (...texts: (string | false | null | undefined)[]) =>
  texts.filter(Boolean).join(" ");

/** Marks a count that goes down with a true minus sign. */
export const signed = (n: number) => (n < 0 ? `−${-n}` : `${n}`);

const LISTS = {
  conjunction: new Intl.ListFormat("en-GB"),
  disjunction: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

export const listed = (items: string[], type: keyof typeof LISTS = "conjunction") =>
  LISTS[type].format(items);

/** Returns whether a text is too long for the narrow column beside a face. */
export const isWordy = (text: string) => text.length > 300;
