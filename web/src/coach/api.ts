import { request, TIME_LIMITS_MS } from "../api/client";
import type { components } from "../api/schema";

export type Hint = components["schemas"]["Hint"];

export const askHint = (id: string, token: string | null, version: number, following: string[]) =>
  request<Hint>("POST", `/tables/${id}/hint`, token, { version, following }, TIME_LIMITS_MS.long);
