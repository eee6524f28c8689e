import type { Line, LogEntry } from "../api/types";
import { type Message, msg, seatMsg } from "../language/messages";
import { withTotals } from "../play/logTotals";
import { isTold } from "../play/turns";

/** The kinds of line that say "it" of a tile, which the line before has named. */
const UNCLEAR_ALONE: Line["kind"][] = ["slide", "place-tile"];

/** Returns lines as whole sentences. Those in a row about one player share a sentence. */
export function sentencesOf(lines: Line[]): Message[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    if (line.seat !== null && runs.at(-1)?.[0].seat === line.seat) runs.at(-1)!.push(line);
    else runs.push([line]);
  }
  return runs.map((run) => {
    const [{ seat, message }] = run;
    if (seat === null) return msg("story-event", { event: message });
    return msg("story-sentence", { who: seatMsg(seat), clauses: run.map((line) => line.message) });
  });
}

/** Returns the log's last `count` lines as sentences, with any before them that they need. */
export function captionOf(log: LogEntry[], count: number): Message[] {
  const all: Line[] = [];
  let start = -1;
  for (let entry = log.length - 1; entry >= 0 && start < 0; entry--) {
    all.unshift(...log[entry].lines);
    start = all.findLastIndex(
      ({ kind }, n) => n <= all.length - count && !UNCLEAR_ALONE.includes(kind),
    );
  }
  return sentencesOf(withTotals(all.slice(Math.max(start, 0)).filter(isTold)));
}
