import type { Schemas } from "../api/types";

export type Challenge = Schemas["ChallengeView"];
export type Goals = Schemas["Goals"];
export type GoalStanding = Schemas["GoalStanding"];
