import type { OwnTable } from "../api/types";
import { listed, plural } from "../play/text";
import { isMyTurn } from "./shelf.svelte";

const SOURCES = { dealt: null, guided: "guided", imported: "imported", branch: "played on" };

/** Where a game stands, in a few words. */
export function standing(game: OwnTable): string {
  const { seats, current_seat, winners } = game;
  if (game.damaged) return "Damaged";
  const alone = seats.filter(({ token }) => token).length === 1;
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
  const under = game.started && !game.is_over;
  return [
    under && `advance ${game.advances} of ${game.advances_to_spes}`,
    SOURCES[game.source],
    game.advanced && "advanced variant",
  ].filter((fact) => typeof fact === "string");
}
