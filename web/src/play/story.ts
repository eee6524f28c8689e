import type { LogEntry, Word } from "../api/types";

export interface Paragraph {
  key: string;
  seat: number | null;
  words: Word[];
}

/** The log's lines, with each one that joins run into the line before it. */
export function paragraphs(log: LogEntry[]): Paragraph[] {
  const told: Paragraph[] = [];
  for (const { index, lines } of log) {
    lines.forEach(({ seat, words, joins }, n) => {
      const last = told.at(-1);
      if (joins && last) last.words = [...last.words, ...words];
      else told.push({ key: `${index}:${n}`, seat, words });
    });
  }
  return told;
}
