/** Deals that are known in advance. A `date` is a day of the player's calendar, like 2027-01-31. */
import type { OwnTable } from "../api/types";
import type { NewDeal, PlayedDeal } from "../deals/types";
import type { Challenge, Goals } from "../voyage/types";
import type { Token } from "./token";

export interface DealBackend {
  /** Makes a table for a deal, or returns the first try at a daily one if that is in play. */
  start(request: NewDeal): Promise<OwnTable>;
  /** Returns the deal of one person's finished game. */
  played(id: string, token: Token): Promise<PlayedDeal>;
  /** Returns the player's first try at a daily deal, if they can still play it. */
  tryInPlay(date: string): Promise<OwnTable | null>;
  par(date: string): Promise<number>;
  /** Returns the voyage's challenges, in order. */
  challenges(): Promise<Challenge[]>;
  /** Returns how the goals stand at a challenge's table. */
  goals(id: string): Promise<Goals>;
}
