import type { LogEntry, Word } from "../api/types";
import { addUp, type Transaction, transactionOf } from "./logTotals";

export interface Paragraph {
  key: string;
  seat: number | null;
  words: Word[];
}

const wordsOf = (transactions: Transaction[]) =>
  transactions.flatMap(({ opening, amounts }) => [...opening, ...amounts]);

/**
 * Returns the log as paragraphs. Lines about one player are run together, so that more turns show.
 */
export function paragraphs(log: LogEntry[]): Paragraph[] {
  const told: Paragraph[] = [];
  /** The payment and the gain with which the last paragraph closes. */
  let closing: Transaction[] = [];
  for (const { index, lines } of log) {
    for (const [n, { seat, words, joins }] of lines.entries()) {
      const last = told.at(-1);
      const transaction = transactionOf(words);
      if (!transaction || !joins) closing = [];
      const same = closing.find(({ verb }) => verb === transaction?.verb);
      if (last && transaction && same) {
        last.words.splice(-wordsOf(closing).length);
        same.amounts = addUp([...same.amounts, ...transaction.amounts]);
        last.words.push(...wordsOf(closing));
        continue;
      }
      // What was gained before a payment was not bought with it.
      if (transaction)
        closing = transaction.verb === "paid" ? [transaction] : [...closing, transaction];
      const leavesSetup = index > 0 && last?.key.startsWith("0:");
      if (last && joins) last.words.push(...words);
      else if (last?.seat === seat && !leavesSetup)
        last.words.push({ text: seat === null ? ". " : "; " }, ...words);
      else told.push({ key: `${index}:${n}`, seat, words: [...words] });
    }
  }
  return told;
}

const RECENT = 14;
/** How many old paragraphs are dropped at once, since each drop redraws all the rest. */
const DROPPED = 8;

/** Returns a function that gives a growing log's last paragraphs, at a cost that does not grow. */
export function recentParagraphs(): (log: LogEntry[]) => Paragraph[] {
  let first = "";
  return (log) => {
    const from = parseInt(first) || 0;
    let told = paragraphs(log.filter(({ index }) => index >= from));
    const start = told.findIndex(({ key }) => key === first);
    // After an undo or a step back, older ones may be wanted again.
    told = start < 0 || told.length - start < RECENT ? paragraphs(log) : told.slice(start);
    if (told.length >= RECENT + DROPPED) told = told.slice(-RECENT);
    first = told.at(0)?.key ?? "";
    return told;
  };
}
