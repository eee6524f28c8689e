import { request } from "../api/client";
import type { components } from "../api/schema";

export type Hint = components["schemas"]["Hint"];

export const askHint = (id: string, token: string | null, version: number, following: string[]) =>
  request<Hint>("POST", `/tables/${id}/hint`, token, { version, following });
