/** Gives the backend that the build chose, by `imports` in package.json. */
import { backend } from "#backend";
import { msg } from "../language/messages";
import { RequestError } from "./errors";
import type { OnlineBackend } from "./interface";

export { backend };

/** Returns the backend's online part, for a control that is shown only when there is one. */
export function online(): OnlineBackend {
  if (!backend.online) throw new RequestError(501, msg("error-needs-server"));
  return backend.online;
}
