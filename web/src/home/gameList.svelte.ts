import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { OwnTable } from "../api/types";
import type { Message } from "../language/messages";
import { isPressing, isWithOthers } from "./gameStatus";

const FEW = 5;
const PAGE = 20;

const isOwed = (game: OwnTable) => isPressing(game) && isWithOthers(game);

/** This browser's games, the most pressing first. Only those on show are fetched. */
export class GameList {
  games = $state.raw<OwnTable[] | null>(null);
  /** Whether there are more games than are shown. */
  hasMore = $state(false);
  /** The guided game that was left unfinished. */
  lesson = $state.raw<OwnTable>();
  error = $state.raw<Message | null>(null);

  #wanted = $state(FEW);
  #loads = 0;

  /** How many games have other people waiting. */
  readonly owed = $derived(this.games?.filter(isOwed).length ?? 0);

  get expanded() {
    return this.#wanted > FEW;
  }

  showMore() {
    this.#wanted = (this.games?.length ?? 0) + PAGE;
    return this.load();
  }

  showFewer() {
    this.#wanted = FEW;
    return this.load();
  }

  async load() {
    const load = ++this.#loads;
    try {
      const [games, lessons] = await Promise.all([this.#fetch(), backend.guidedTables()]);
      if (load !== this.#loads) return;
      this.games = games.slice(0, Math.max(this.#wanted, games.findLastIndex(isOwed) + 1));
      this.hasMore = games.length > this.games.length;
      this.lesson = lessons.find(({ damaged }) => !damaged);
      this.error = null;
    } catch (error) {
      if (load === this.#loads) this.error = explain(error);
    }
  }

  /**
   * Fetches the games to show and all where others wait for this player, and one more if it can.
   */
  async #fetch() {
    const games: OwnTable[] = [];
    for (let limit = Math.min(this.#wanted + 1, PAGE); ; limit = PAGE) {
      const page = await backend.tables(games.length, limit);
      games.push(...page);
      if (page.length < limit || (games.length > this.#wanted && !isOwed(games.at(-1)!))) break;
    }
    // A move between two pages can bring a game round twice.
    return games.filter((game, n) => games.findIndex(({ id }) => id === game.id) === n);
  }
}
