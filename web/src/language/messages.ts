/** Messages: what is said to a player, as data that any language's catalogue can put into words. */
import type { Word } from "../api/types";

/** Text is either a user's own, such as a name, or a key that selects a variant, such as "gray". */
export type Argument = number | string | Date | Message | Message[];
export type Arguments = Record<string, Argument>;

/** One with an `icon` is drawn as that icon, from its arguments `n`, `colour` and `seat`. */
export interface Message {
  id: string;
  args?: Arguments;
  icon?: Word["icon"];
}

/** A piece of a worded message. A `tag` marks text that is a link, a key or the like. */
export type Part = Word & { tag?: string };

/** Returns a message. Write its id out in the call, where the catalogues' test looks for it. */
export const msg = (id: string, args?: Arguments): Message => ({ id, args });

/** Returns a message that is drawn as an icon. */
export const iconMsg = (id: string, icon: Word["icon"], args?: Arguments): Message => ({
  id,
  args,
  icon,
});

/** Returns a seat, which is shown by its player's name, or as "you". */
export const seatMsg = (seat: number) => iconMsg("seat", "seat", { seat });

/** Returns a message for text that no language changes, such as a name in a list. */
export const verbatim = (text: string) => msg("verbatim", { text });
