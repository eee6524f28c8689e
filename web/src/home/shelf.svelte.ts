import { explain } from "../api/client";
import type { OwnTable } from "../api/types";
import { isBot } from "../online/room.svelte";
import { home } from "./api";

export function isMyTurn({ damaged, current_seat, seats }: OwnTable) {
  const seat = damaged || current_seat === null ? null : seats[current_seat];
  return !!seat?.token && !seat.stand_in;
}

export const hasOthers = ({ seats }: OwnTable) =>
  seats.some(({ kind, token }) => !isBot(kind) && !token);

/** A turn that someone else is waiting for comes before all. */
function urgency(game: OwnTable) {
  if (isMyTurn(game)) return hasOthers(game) ? 3 : 2;
  return game.damaged || game.is_over ? 0 : 1;
}

/** This browser's games, the most pressing first. */
export class Shelf {
  games = $state.raw<OwnTable[] | null>(null);
  error = $state("");

  #loads = 0;

  /** How many games have other people waiting. */
  readonly owed = $derived(this.games?.filter((g) => isMyTurn(g) && hasOthers(g)).length ?? 0);
  /** The guided game that was left unfinished. */
  readonly lesson = $derived(
    this.games?.find(({ source, is_over, damaged }) => source === "guided" && !is_over && !damaged),
  );

  async load() {
    const load = ++this.#loads;
    try {
      const games = await home.list();
      if (load !== this.#loads) return;
      this.games = games.toSorted((a, b) => urgency(b) - urgency(a));
      this.error = "";
    } catch (error) {
      if (load === this.#loads) this.error = explain(error);
    }
  }
}
