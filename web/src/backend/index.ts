/** Chooses the backend. No other module knows which it is. */
import { msg } from "../language/messages";
import { RequestError } from "./errors";
import { httpBackend } from "./http/backend";
import type { Backend, OnlineBackend } from "./interface";

export const backend: Backend = httpBackend;

/** Returns the backend's online part, for a control that is shown only when there is one. */
export function online(): OnlineBackend {
  if (!backend.online) throw new RequestError(501, msg("error-needs-server"));
  return backend.online;
}
