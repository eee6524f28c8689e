import { request } from "../api/client";
import type { components } from "../api/schema";
import type { OwnTable } from "../api/types";

export type Script = components["schemas"]["Lesson"];
export type Step = Required<components["schemas"]["LessonStep"]>;
export type Ending = components["schemas"]["LessonEnding"];

export const fetchScript = (id: string, token: string | null) =>
  request<Script>("GET", `/tables/${id}/lesson`, token);

/** A new guided table, on which so many of the lesson's moves have been made. */
export const guidedTable = (moves: number, passphrase?: string) =>
  request<OwnTable>("POST", "/tables/guided", null, { moves, passphrase });
