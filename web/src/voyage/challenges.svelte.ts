import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { Message } from "../language/messages";
import type { Challenge } from "./types";

/** The voyage's challenges, in order, which are fetched once. */
class Voyage {
  challenges = $state.raw<Challenge[] | null>(null);
  error = $state.raw<Message | null>(null);

  #loading = false;

  async load() {
    if (this.challenges || this.#loading) return;
    this.#loading = true;
    try {
      this.challenges = await backend.deals.challenges();
      this.error = null;
    } catch (error) {
      this.error = explain(error);
    }
    this.#loading = false;
  }
}

export const voyage = new Voyage();
