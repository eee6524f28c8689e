import type { Table } from "./table.svelte";
import { plural } from "./text";

export const CAUSES = { spes: "Spes is reached", ravagers: "The Ravager deck is out" };

/** Returns how long the game goes on. Someone alone at their screen is told in their own turns. */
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

/** Returns why the game is ending and how long is left, or null until the end is triggered. */
export function tellEnding(table: Table) {
  const { ending } = table.view.voyage;
  return ending && `${CAUSES[ending]}: ${tellTurnsLeft(table)}`;
}
