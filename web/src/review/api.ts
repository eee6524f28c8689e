import { request, TIME_LIMITS_MS } from "../api/client";
import type { components } from "../api/schema";
import type { OwnTable } from "../api/types";

type Schemas = components["schemas"];

export type Review = Schemas["Review"];
export type Stop = Schemas["Stop"];
export type JudgedTurn = Schemas["JudgedTurn"];
export type Position = Schemas["Position"];

/** After `index` moves of the game, and then so many of the `better` line, if one is shown. */
export interface Place {
  index: number;
  better: number | null;
}

type Token = string | null;

export const fetchReview = (id: string, token: Token) =>
  request<Review>("GET", `/tables/${id}/review`, token);

export function fetchPosition(id: string, token: Token, { index, better }: Place) {
  const query = better === null ? "" : `?better=${better}`;
  return request<Position>("GET", `/tables/${id}/review/positions/${index}${query}`, token);
}

export const branch = (id: string, token: Token, index: number, bot: string, passphrase?: string) =>
  request<OwnTable>(
    "POST",
    `/tables/${id}/branch`,
    token,
    { index, bot, passphrase },
    TIME_LIMITS_MS.long,
  );
