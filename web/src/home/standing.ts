import type { OwnTable } from "../api/types";
import { listed, plural } from "../play/text";
import { isMyTurn } from "./shelf.svelte";

const SOURCES = { dealt: null, guided: "guided game", imported: "imported", branch: "played on" };

/** Only someone alone at their screen is called "You". */
export const isAlone = ({ seats }: OwnTable) => seats.filter(({ token }) => token).length === 1;

/** Where a game stands, in a few words. */
export function standing(game: OwnTable): string {
  const { seats, current_seat, winners } = game;
  if (game.damaged) return "Damaged";
  const alone = isAlone(game);
  if (game.is_over) {
    if (alone && winners.some((seat) => seats[seat].token)) return "You won";
    return `${listed(winners.map((seat) => seats[seat].name)) || "Hal"} won`;
  }
  const free = seats.filter(({ kind }) => kind === "open").length;
  if (current_seat === null) return `Waiting for ${plural(free, "player")}`;
  return alone && isMyTurn(game) ? "Your turn" : `${seats[current_seat].name}’s turn`;
}

export function facts(game: OwnTable): string[] {
  if (game.damaged) return [];
  const toGo = game.advances_to_spes - game.advances;
  const under = game.started && !game.is_over;
  return [
    under && toGo > 0 && `Spes in ${plural(toGo, "advance")}`,
    SOURCES[game.source],
    game.advanced && "advanced variant",
  ].filter((fact) => typeof fact === "string");
}
