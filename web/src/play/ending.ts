import type { Table } from "./table.svelte";
import { plural } from "./text";

export const CAUSES = { spes: "Spes is reached", ravagers: "The Ravager deck is out" };

/** How long the game goes on: in their own turns, for someone alone at their screen. */
export function tellTurnsLeft(table: Table): string {
  const { voyage, players, active_seat } = table.view;
  if (!voyage.turns_left) return "the game is over";
  const round = players.filter(({ role }) => role !== "neutral").length;
  const { seat } = table.near;
  if (!table.isYou(seat)) return voyage.turns_left > round ? "one more round" : "last round";

  const turns = Array.from({ length: voyage.turns_left }, (_, n) => (active_seat + n) % round);
  const more = turns.slice(1).filter((whose) => whose === seat).length;
  if (more) return `${plural(more, "more turn")} for you`;
  return seat === active_seat ? "your last turn" : "no more turns for you";
}

/** How the game is ending, once it is. */
export function tellEnding(table: Table) {
  const { ending } = table.view.voyage;
  return ending && `${CAUSES[ending]}: ${tellTurnsLeft(table)}`;
}
