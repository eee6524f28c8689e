import type { ChatMessage } from "../../api/types";

const AT_ONCE = 3;

/** The notices that the clock's own note tells to the player whom they are about. */
const LATENESS = ["notice-out-of-time", "notice-absent"];

/**
 * Returns the news to show now, at a screen whose players have these names. Every notice gets its
 * turn unless a later one repeats it, but of a long conversation only the end is shown.
 */
export function toastsOf(news: ChatMessage[], names: string[]): ChatMessage[] {
  const isOwnLateness = ({ notice }: ChatMessage) =>
    !!notice && LATENESS.includes(notice.id) && names.includes(notice.args?.name as string);
  const isRepeated = ({ text }: ChatMessage, n: number) =>
    news.slice(n + 1).some((later) => later.seat === null && later.text === text);
  return news
    .filter((message, n) =>
      message.seat === null
        ? !isOwnLateness(message) && !isRepeated(message, n)
        : n >= news.length - AT_ONCE,
    )
    .slice(0, AT_ONCE);
}
