import type { Player } from "../api/types";

/** Returns the score sheet's rows on which anyone has VP, each with every player's points. */
export const sheetRows = (players: Player[]) =>
  players[0].sheet
    .map(({ source, label }, n) => ({
      source,
      label,
      points: players.map(({ sheet }) => sheet[n].vp),
    }))
    .filter(({ points }) => points.some(Boolean));
