import type { OwnTable } from "../api/types";
import { rematchOffer } from "../online/rematch.svelte";
import { hasOthers, heldSeats } from "../online/seats/seats";
import { listed, plural } from "../play/text";

const SOURCES = { dealt: null, guided: "guided game", imported: "imported", branch: "played on" };

/** Returns whether this browser plays just one seat, whose player is then called "You". */
export const isAlone = (game: OwnTable) => heldSeats(game).length === 1;

export const isWithOthers = (game: OwnTable) => hasOthers(game.seats, heldSeats(game));

export function isMyTurn({ damaged, current_seat, seats }: OwnTable) {
  const seat = damaged || current_seat === null ? null : seats[current_seat];
  return !!seat?.token && !seat.stand_in;
}

/** Returns how a game stands, such as "Your turn" or "Hal won". */
export function gameStatus(game: OwnTable): string {
  const { seats, current_seat, winners } = game;
  if (game.damaged) return "Damaged";
  const alone = isAlone(game);
  if (game.is_over) {
    if (alone && winners.some((seat) => seats[seat].token)) return "You won";
    if (winners.length) return `${listed(winners.map((seat) => seats[seat].name))} won`;
    if (seats.length > 1) return "Nobody won";
    return !seats[0].resigned && game.scores[0] === game.scores[1] ? "Hal won the tie" : "Hal won";
  }
  const free = seats.filter(({ kind }) => kind === "open").length;
  if (current_seat === null) return `Waiting for ${plural(free, "player")}`;
  return alone && isMyTurn(game) ? "Your turn" : `${seats[current_seat].name}’s turn`;
}

export function details(game: OwnTable): string[] {
  if (game.damaged) return [];
  const toGo = game.advances_to_spes - game.advances;
  const under = game.started && !game.is_over;
  return [
    rematchOffer(game, heldSeats(game)),
    under && toGo > 0 && `Spes in ${plural(toGo, "advance")}`,
    SOURCES[game.source],
    game.advanced && "advanced variant",
  ].filter((fact) => typeof fact === "string");
}
