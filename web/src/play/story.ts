import type { LogEntry, Word } from "../api/types";
import { addUp, startOfGain } from "./gains";

export interface Paragraph {
  key: string;
  seat: number | null;
  words: Word[];
}

/** The log's lines, run together while they are about one player, so that more turns show. */
export function paragraphs(log: LogEntry[]): Paragraph[] {
  const told: Paragraph[] = [];
  /** How many of the last paragraph's closing words list a gain. */
  let gained = 0;
  for (const { index, lines } of log) {
    for (const [n, { seat, words, joins }] of lines.entries()) {
      const last = told.at(-1);
      const start = startOfGain(words);
      if (last && joins && gained && start !== null) {
        const total = addUp([...last.words.splice(-gained), ...words]);
        gained = total.length;
        last.words.push(...total);
        continue;
      }
      gained = start === null ? 0 : words.length - start;
      const leavesSetup = index > 0 && last?.key.startsWith("0:");
      if (last && joins) last.words.push(...words);
      else if (last?.seat === seat && !leavesSetup)
        last.words.push({ text: seat === null ? ". " : "; " }, ...words);
      else told.push({ key: `${index}:${n}`, seat, words: [...words] });
    }
  }
  return told;
}
