import type { Schemas } from "../api/types";

export type DailyScore = Schemas["DailyScore"];
export type Deal = NewDeal["deal"];
export type GameFinished = Schemas["GameFinished"];
export type NewDeal = Schemas["NewDeal"];
export type PlayedDeal = Schemas["PlayedDeal"];
export type ToBeat = Schemas["ToBeat"];
