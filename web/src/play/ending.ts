import { t } from "../language/language.svelte";
import { type Message, msg } from "../language/messages";
import type { Table } from "./table.svelte";

/** Returns how long the game goes on. Someone alone at their screen is told in their own turns. */
export function turnsLeft(table: Table): Message {
  const { voyage, players, active_seat } = table.view;
  if (!voyage.turns_left) return msg("ending-over");
  const round = players.filter(({ role }) => role !== "neutral").length;
  const { seat } = table.near;
  if (!table.isYou(seat))
    return voyage.turns_left > round ? msg("ending-one-more-round") : msg("ending-last-round");

  const turns = Array.from({ length: voyage.turns_left }, (_, n) => (active_seat + n) % round);
  const more = turns.slice(1).filter((whose) => whose === seat).length;
  if (more) return msg("ending-more-turns", { n: more });
  return seat === active_seat ? msg("ending-last-turn") : msg("ending-no-turns");
}

/** Returns why the game is ending and how long is left, or null until the end is triggered. */
export function tellEnding(table: Table) {
  const { ending } = table.view.voyage;
  return ending && t("ending-news", { ending, left: turnsLeft(table) });
}
