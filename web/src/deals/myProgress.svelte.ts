import type { ProgressEntry } from "../api/types";
import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { Message } from "../language/messages";

/** The player's progress, as it was last fetched. */
export class MyProgress {
  entries = $state.raw<ProgressEntry[] | null>(null);
  error = $state.raw<Message | null>(null);

  async load() {
    try {
      this.entries = await backend.progress();
      this.error = null;
    } catch (error) {
      this.error = explain(error);
    }
  }
}
