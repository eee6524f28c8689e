import type { View } from "../api/types";

export const CAUSES = { spes: "Spes is reached", ravagers: "The Ravager deck is out" };

/** Such as "5 turns left", which counts every player's. */
export function tellTurnsLeft({ voyage: { turns_left }, players }: View): string {
  if (!turns_left) return "the game is over";
  if (turns_left === 1) return "last turn";
  const round = players.filter(({ role }) => role !== "neutral").length;
  return `${turns_left <= round ? "last round, " : ""}${turns_left} turns left`;
}

/** How the game is ending, once it is. */
export const tellEnding = (view: View) =>
  view.voyage.ending && `${CAUSES[view.voyage.ending]}: ${tellTurnsLeft(view)}`;
