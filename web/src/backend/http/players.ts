/** The server's calls about a player and their clubs. */
import type { ClubBackend, PlayerBackend } from "../players";
import { bodyOf, client } from "./client";

/** With its cookie set first, the browser is the player even if the next answer is lost. */
export const setCookie = () => bodyOf(client().POST("/api/browser"));

export const httpPlayer: PlayerBackend = {
  get: () => bodyOf(client().GET("/api/me")),
  change: (body) => bodyOf(client().PATCH("/api/me", { body })),
  makeLink: (replace) => bodyOf(client().POST("/api/me/link", { body: { replace } })),
  ownerOf: (link) => bodyOf(client().POST("/api/me/link/owner", { body: { link } })),
  async join(link) {
    await setCookie();
    return bodyOf(client().POST("/api/me/devices", { body: { link } }));
  },
  signOut: (device_id) =>
    bodyOf(client().DELETE("/api/me/devices/{device_id}", { params: { path: { device_id } } })),
  erase: () => bodyOf(client().DELETE("/api/me")),

  subscribe: (body) => bodyOf(client().PUT("/api/me/alerts", { body })),
  unsubscribe: () => bodyOf(client().DELETE("/api/me/alerts")),
  sendTrialAlert: () => bodyOf(client().POST("/api/me/alerts/trial")),
};

const at = <T extends object = object>(club_id: string, more = {} as T) => ({
  params: { path: { club_id, ...more } },
});

export const httpClubs: ClubBackend = {
  list: () => bodyOf(client().GET("/api/clubs")),
  async found(body) {
    await setCookie();
    return bodyOf(client().POST("/api/clubs", { body }));
  },
  get(club_id, offset) {
    const params = { path: { club_id }, query: { offset } };
    return bodyOf(client().GET("/api/clubs/{club_id}", { params }));
  },
  rename: (id, name) =>
    bodyOf(client().PUT("/api/clubs/{club_id}/name", { ...at(id), body: { name } })),
  async invite(id, replace) {
    const request = { ...at(id), body: { replace } };
    return (await bodyOf(client().POST("/api/clubs/{club_id}/invitation", request))).token;
  },
  invitedTo: (id, invitation) =>
    bodyOf(client(invitation).GET("/api/clubs/{club_id}/invitation", at(id))),
  async join(id, invitation, member) {
    await setCookie();
    const request = { ...at(id), body: { member } };
    return bodyOf(client(invitation).POST("/api/clubs/{club_id}/members", request));
  },
  remove: (id, player) =>
    bodyOf(client().DELETE("/api/clubs/{club_id}/members/{player}", at(id, { player }))),
  makeTable: (id, body) =>
    bodyOf(client().POST("/api/clubs/{club_id}/tables", { ...at(id), body })),
  takeSeat(id, table_id, look) {
    const request = { ...at(id, { table_id }), body: { look } };
    return bodyOf(client().POST("/api/clubs/{club_id}/tables/{table_id}/seats", request));
  },
  dailyScores(club_id, until) {
    const params = { path: { club_id }, query: { until } };
    return bodyOf(client().GET("/api/clubs/{club_id}/daily", { params }));
  },
  exportCsv(id, sheet) {
    const request = { ...at(id, { sheet }), parseAs: "blob" as const };
    return bodyOf(client().GET("/api/clubs/{club_id}/{sheet}.csv", request));
  },
};
