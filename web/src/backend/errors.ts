import { capital } from "../play/text";
import { reachability } from "./reachability.svelte";

/** The status of a call that got no answer. It may or may not have arrived. */
export const NO_ANSWER = 0;
export const DATABASE_AWAY = 503;

/** A failed call to the backend, with a line fit to show and an HTTP status or `NO_ANSWER`. */
export class RequestError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const UNREACHABLE = "The server cannot be reached.";

export const noAnswer = () => new RequestError(NO_ANSWER, UNREACHABLE);

/** Returns the error for a refusal, whose reason the backend words as a clause. */
export const refusal = (status: number, clause: string) =>
  new RequestError(status, capital(clause) + (/[.?]$/.test(clause) ? "" : "."));

/** Returns the line to show for a past failure, which stops blaming the server once it is back. */
export const upToDate = (line: string) =>
  line === UNREACHABLE && !reachability.lost
    ? "The server did not answer, but is back. Try again."
    : line;

/** Returns the line to show for anything that was thrown. */
export const explain = (error: unknown) =>
  upToDate(error instanceof Error ? error.message : String(error));

export const statusOf = (error: unknown) => (error instanceof RequestError ? error.status : null);
