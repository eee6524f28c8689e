import { explain } from "../api/client";
import type { OwnTable } from "../api/types";
import { home } from "./api";
import { isMyTurn, isWithOthers } from "./standing";

/** A turn that someone else is waiting for comes before all. */
function urgency(game: OwnTable) {
  if (isMyTurn(game)) return isWithOthers(game) ? 3 : 2;
  return game.damaged || game.is_over ? 0 : 1;
}

/** This browser's games, the most pressing first. */
export class Shelf {
  games = $state.raw<OwnTable[] | null>(null);
  error = $state("");

  #loads = 0;

  /** How many games have other people waiting. */
  readonly owed = $derived(this.games?.filter((g) => isMyTurn(g) && isWithOthers(g)).length ?? 0);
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
