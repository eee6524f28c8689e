import type { OwnTable } from "../api/types";
import { MINUTE, roughly } from "../clock/durations";
import { type Message, msg, verbatim } from "../language/messages";
import { shownName } from "../language/names";
import { rematchOffer } from "../online/rematch.svelte";
import { hasOthers, heldSeats } from "../online/seats/seats";

const SOURCES = {
  dealt: null,
  guided: msg("games-guided"),
  imported: msg("games-imported"),
  branch: msg("games-branch"),
  seeded: msg("games-seeded"),
  daily: msg("games-daily"),
  challenge: msg("games-challenge"),
};

/** Returns whether this browser plays just one seat, whose player is then called "You". */
export const isAlone = (game: OwnTable) => heldSeats(game).length === 1;

export const isWithOthers = (game: OwnTable) => hasOthers(game.seats, heldSeats(game));

export function isMyTurn({ damaged, current_seat, seats }: OwnTable) {
  const seat = damaged || current_seat === null ? null : seats[current_seat];
  return !!seat?.token && !seat.stand_in;
}

/** Returns whether a bot has kept one of this browser's seats, as its time ran out too often. */
export const isAbsent = ({ damaged, is_over, seats }: OwnTable) =>
  !damaged && !is_over && seats.some(({ token, absent }) => token && absent);

/** Returns whether a game needs this player. */
export const isPressing = (game: OwnTable) => isMyTurn(game) || isAbsent(game);

/** Returns the seconds until a game's clock runs out, which it never does in a pause. */
export const secondsLeft = ({ clock }: OwnTable) =>
  (clock?.paused_by === null ? clock.seconds_left : null) ?? Infinity;

function timeLeft(game: OwnTable): Message | null {
  if (typeof game.clock?.paused_by === "number") return msg("clock-games-paused");
  const left = secondsLeft(game);
  // An absent player would take another's time for their own.
  if (left === Infinity || isAbsent(game)) return null;
  // The list is fetched too seldom to count seconds.
  if (left < MINUTE) return msg("clock-games-last-minute");
  return msg("clock-time-left", { time: roughly(left) });
}

/** Returns how a game stands, such as "Your turn" or "Hal won". */
export function gameStatus(game: OwnTable): Message {
  const { seats, current_seat, winners } = game;
  if (game.damaged) return msg("games-damaged");
  const alone = isAlone(game);
  const nameOf = (seat: number) => shownName(seats[seat].name, seat);
  if (game.is_over) {
    if (alone && winners.some((seat) => seats[seat].token)) return msg("games-you-won");
    const names = winners.map(nameOf).map(verbatim);
    if (names.length) return msg("games-won", { names, n: names.length });
    if (seats.length > 1) return msg("games-nobody-won");
    const tied = !seats[0].resigned && game.scores[0] === game.scores[1];
    return tied ? msg("games-hal-won-tie") : msg("games-hal-won");
  }
  if (isAbsent(game)) return msg("clock-games-absent");
  const free = seats.filter(({ kind }) => kind === "open").length;
  if (current_seat === null) return msg("games-waiting", { n: free });
  if (alone && isMyTurn(game)) return msg("standing-your-turn");
  return msg("standing-turn", { name: nameOf(current_seat) });
}

export function details(game: OwnTable): Message[] {
  if (game.damaged) return [];
  const toGo = game.advances_to_spes - game.advances;
  const under = game.started && !game.is_over;
  return [
    timeLeft(game),
    rematchOffer(game, heldSeats(game)),
    under && toGo > 0 && msg("games-to-spes", { n: toGo }),
    SOURCES[game.source],
    game.options?.practice && msg("daily-practice"),
    game.advanced && msg("games-advanced"),
  ].filter((fact) => !!fact);
}
