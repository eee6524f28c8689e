/** Chooses the backend. No other module knows which it is. */
import { httpBackend } from "./http/backend";
import type { Backend, OnlineBackend } from "./interface";

export const backend: Backend = httpBackend;

/** Returns the backend's online part, for a control that is shown only when there is one. */
export function online(): OnlineBackend {
  if (!backend.online) throw new Error("Playing with others needs a server.");
  return backend.online;
}
