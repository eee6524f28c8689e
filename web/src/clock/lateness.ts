import type { ChatMessage, LogEntry } from "../api/types";

const OUT_OF_TIME = "notice-out-of-time";
/** After one of these, a bot's moves have another cause. */
const LATER_NEWS = ["notice-absent", "notice-seat-back", "notice-resigned"];

/** Returns the notice that a seat's time ran out, unless its player has moved since. */
export function missedTurn(seat: number, name: string, log: LogEntry[], chat: ChatMessage[]) {
  if (!log.findLast((entry) => entry.seat === seat)?.by_bot) return null;
  const last = chat.findLast(
    ({ notice }) => notice?.args?.name === name && [OUT_OF_TIME, ...LATER_NEWS].includes(notice.id),
  );
  return last?.notice?.id === OUT_OF_TIME ? last : null;
}
