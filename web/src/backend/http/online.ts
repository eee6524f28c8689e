/** The server's calls for play with people at other screens. */
import type { OnlineBackend } from "../interface";
import { at, atSeat, bodyOf, client, TIME_LIMITS_MS } from "./client";
import { httpClubs, httpPlayer } from "./players";

export const httpOnline: OnlineBackend = {
  async invite(id, replace) {
    const request = { ...at(id), body: { replace } };
    return (await bodyOf(client().POST("/api/tables/{table_id}/invitation", request))).token;
  },
  async join(id, invitation, name, seat, look) {
    // With its cookie set first, the browser has the seat even if the next answer is lost.
    await bodyOf(client().POST("/api/browser"));
    const request = { ...at(id), body: { name, seat, look } };
    return bodyOf(client(invitation).POST("/api/tables/{table_id}/seats", request));
  },
  vacate: (id, token, seat) =>
    bodyOf(client(token).DELETE("/api/tables/{table_id}/seats/{seat}", atSeat(id, seat))),
  async reissue(id, seat) {
    const answer = client().POST("/api/tables/{table_id}/seats/{seat}/link", atSeat(id, seat));
    return (await bodyOf(answer)).token;
  },
  remember: (id, tokens) =>
    bodyOf(client().POST("/api/tables/{table_id}/remember", { ...at(id), body: { tokens } })),
  shareScreen(id, tokens) {
    const request = { ...at(id), body: { tokens, share_screen: true } };
    return bodyOf(client().POST("/api/tables/{table_id}/remember", request));
  },
  forget: (id) => bodyOf(client().POST("/api/tables/{table_id}/forget", at(id))),
  declineRematch: (id, token) =>
    bodyOf(client(token).POST("/api/tables/{table_id}/rematch/decline", at(id))),
  say(id, token, text, key) {
    const request = { ...at(id), body: { text, key } };
    return bodyOf(client(token, TIME_LIMITS_MS.short).POST("/api/tables/{table_id}/chat", request));
  },
  replaceHostLink: (id) => bodyOf(client().POST("/api/tables/{table_id}/host-link", at(id))),
  pause: (id, token) => bodyOf(client(token).POST("/api/tables/{table_id}/pause", at(id))),
  resume: (id, token) => bodyOf(client(token).DELETE("/api/tables/{table_id}/pause", at(id))),
  nudge: (id, token) => bodyOf(client(token).POST("/api/tables/{table_id}/nudge", at(id))),
  player: httpPlayer,
  clubs: httpClubs,
};
