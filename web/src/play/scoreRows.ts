import type { Player } from "../api/types";

/** The score sheet's lines on which anyone has VP, each with every player's. */
export const sheetRows = (players: Player[]) =>
  players[0].sheet
    .map(({ source, label }, n) => ({
      source,
      label,
      points: players.map(({ sheet }) => sheet[n].vp),
    }))
    .filter(({ points }) => points.some(Boolean));
