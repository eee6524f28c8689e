import { request } from "../api/client";
import type { OwnTable } from "../api/types";

/** The calls that change who sits at a table, and under what name. */
export const lobby = {
  invite: (id: string, replace: boolean) =>
    request<{ token: string }>("POST", `/tables/${id}/invitation`, null, { replace }),
  vacate: (id: string, seat: number, token: string | null) =>
    request<void>("DELETE", `/tables/${id}/seats/${seat}`, token),
  rename: (id: string, token: string | null, name: string) =>
    request<void>("PUT", `/tables/${id}/name`, token, { name }),
  declineRematch: (id: string, token: string | null) =>
    request<void>("POST", `/tables/${id}/rematch/decline`, token),
  shareScreen: (id: string, tokens: string[]) =>
    request<OwnTable>("POST", `/tables/${id}/remember`, null, { tokens, share_screen: true }),
};
