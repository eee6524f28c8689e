/** Returns whole sentences one after another, without those that are missing. */
export const sentences = (...texts: (string | false | null | undefined)[]) =>
  texts.filter(Boolean).join(" ");

/** Marks a count that goes down with a true minus sign. */
export const signed = (n: number) => (n < 0 ? `−${-n}` : `${n}`);

/** Returns whether a text is too long for the narrow column beside a face. */
export const isWordy = (text: string) => text.length > 300;
