import { type Message, msg, verbatim } from "../language/messages";

/** Returns any number of whole sentences as one message. */
export const paragraph = (sentences: Message[]): Message =>
  sentences.length
    ? sentences.reduceRight((rest, first) => msg("paragraph", { first, rest }))
    : verbatim("");
