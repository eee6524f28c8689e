import type { LogEntry } from "../api/types";
import { type Paragraph, paragraphs } from "../play/logParagraphs";

type Line = LogEntry["lines"][number];

const CLAUSE = /^, /;

const standsAlone = ({ joins, words }: Line) => !joins || CLAUSE.test(words[0].text);

/** Returns the log's last `count` lines, with as many before them as make a whole sentence. */
export function captionOf(log: LogEntry[], count: number): Paragraph[] {
  const all: Line[] = [];
  let start = -1;
  for (let entry = log.length - 1; entry >= 0 && start < 0; entry--) {
    all.unshift(...log[entry].lines);
    start = all.findLastIndex((line, n) => n <= all.length - count && standsAlone(line));
  }
  if (start < 0) return [];
  const [{ seat, words }, ...rest] = all.slice(start);
  const opening = [{ ...words[0], text: words[0].text.replace(CLAUSE, "") }, ...words.slice(1)];
  return paragraphs([{ ...log.at(-1)!, lines: [{ seat, words: opening, joins: false }, ...rest] }]);
}
