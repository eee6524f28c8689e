import type { LogEntry, Word } from "../api/types";

export interface Paragraph {
  key: string;
  seat: number | null;
  words: Word[];
}

/** The log's lines, run together while they are about one player, so that more turns show. */
export function paragraphs(log: LogEntry[]): Paragraph[] {
  const told: Paragraph[] = [];
  for (const { index, lines } of log) {
    lines.forEach(({ seat, words, joins }, n) => {
      const last = told.at(-1);
      if (last && joins) last.words.push(...words);
      else if (last?.seat === seat)
        last.words.push({ text: seat === null ? ". " : "; " }, ...words);
      else told.push({ key: `${index}:${n}`, seat, words: [...words] });
    });
  }
  return told;
}
