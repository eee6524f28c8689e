import { request, send, TIME_LIMITS_MS } from "../api/client";
import type { Claimed, OwnTable, ServerFacts } from "../api/types";

/** The host's calls name no token, since the host's cookie is enough. */
export const online = {
  server: () => request<ServerFacts>("GET", "/server"),
  async join(id: string, invitation: string, name: string, seat: number) {
    await request<void>("POST", "/browser");
    return request<Claimed>("POST", `/tables/${id}/seats`, invitation, { name, seat });
  },
  reissue: (id: string, seat: number) =>
    request<{ token: string }>("POST", `/tables/${id}/seats/${seat}/link`),
  seatBot: (id: string, seat: number, bot: string, only_if_free: boolean) =>
    request<void>("PUT", `/tables/${id}/seats/${seat}/bot`, null, { bot, only_if_free }),
  handBack: (id: string, seat: number, token: string | null) =>
    request<void>("DELETE", `/tables/${id}/seats/${seat}/bot`, token),
  resign: (id: string, token: string | null) =>
    request<void>("POST", `/tables/${id}/resign`, token),
  rematch: (id: string, token: string | null) =>
    request<OwnTable>("POST", `/tables/${id}/rematch`, token),
  say: (id: string, token: string | null, text: string, key: string) =>
    request<void>("POST", `/tables/${id}/chat`, token, { text, key }, TIME_LIMITS_MS.short),
  remove: (id: string) => request<void>("DELETE", `/tables/${id}`),
  /** The file is not parsed, which could round its numbers. */
  exported: async (id: string, token: string | null) =>
    (await send("GET", `/tables/${id}/export`, token)).blob(),
};

/** A seat's token, so that the server can say who asked, or else the host's. */
export const anyToken = (own: OwnTable) =>
  own.seats.find(({ token }) => token)?.token ?? own.host_token;
