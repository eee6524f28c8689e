import type { DealBackend } from "../deals";
import { at, bodyOf, client, TIME_LIMITS_MS } from "./client";
import { setCookie } from "./players";

const on = (day: string) => ({ params: { path: { day } } });

export const httpDeals: DealBackend = {
  async start(body) {
    // Or else a lost answer would leave a first try with a player whom no browser is.
    if (body.deal.kind === "daily") await setCookie();
    return bodyOf(client().POST("/api/deals", { body }));
  },
  played: (id, token) => bodyOf(client(token).GET("/api/tables/{table_id}/deal", at(id))),
  tryInPlay: (date) => bodyOf(client().GET("/api/daily/{day}/table", on(date))),
  par: (date) => bodyOf(client(null, TIME_LIMITS_MS.long).GET("/api/daily/{day}/par", on(date))),
  challenges: () => bodyOf(client().GET("/api/challenges")),
  goals: (id) => bodyOf(client().GET("/api/tables/{table_id}/goals", at(id))),
};
