import type { Message } from "../../language/messages";

interface OtherLink {
  tokens: string[];
  /** The server's sentence, which says whose seat it opens. */
  about: Message;
}

/** Someone else's link, opened in a browser that already has a place at the table. */
export const other = $state<{ link: OtherLink | null }>({ link: null });
