import { capital } from "../play/text";

/** The server words a refusal as a clause. */
export const asSentence = (clause: string) => capital(clause) + (/[.?]$/.test(clause) ? "" : ".");
