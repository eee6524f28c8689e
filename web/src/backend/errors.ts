import { type Message, msg } from "../language/messages";
import { reachability } from "./reachability.svelte";

/** The status of a call that got no answer. It may or may not have arrived. */
export const NO_ANSWER = 0;
export const DATABASE_AWAY = 503;

/** A failed call to the backend, with a sentence fit to show and an HTTP status or `NO_ANSWER`. */
export class RequestError extends Error {
  readonly status: number;
  readonly sentence: Message;

  constructor(status: number, sentence: Message) {
    super(JSON.stringify(sentence));
    this.status = status;
    this.sentence = sentence;
  }
}

export const noAnswer = () => new RequestError(NO_ANSWER, msg("error-unreachable"));

/** Returns the error for a refusal, whose reason the backend gives as a clause. */
export const refusal = (status: number, reason: Message) =>
  new RequestError(status, msg("error-refused", { reason }));

/** Returns the id of the reason in a failure's sentence, if it tells of a refusal. */
export const reasonOf = ({ args }: Message) => (args?.reason as Message | undefined)?.id;

/** Returns whether a failure's sentence says that the table is damaged. */
export const tellsOfDamage = (sentence: Message) => reasonOf(sentence) === "refusal-damaged";

/** Returns what to say of a past failure, which stops blaming the server once it is back. */
export const upToDate = (sentence: Message | null) =>
  sentence?.id === "error-unreachable" && !reachability.lost ? msg("error-server-back") : sentence;

/** Returns the sentence to show for anything that was thrown. */
export function explain(error: unknown): Message {
  if (error instanceof RequestError) return upToDate(error.sentence)!;
  return msg("error-unforeseen", { cause: error instanceof Error ? error.message : String(error) });
}

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : null);
