import { text } from "../language/language.svelte";
import { type Message, msg } from "../language/messages";

const SAID_MS = 2500;

/** Copies text for a button, whose label then says so for a while. */
export class Copier {
  #said = $state.raw<Message | null>(null);

  get done(): boolean {
    return !!this.#said;
  }

  get label(): string {
    return text(this.#said ?? msg("link-copy"));
  }

  /** Copies the value, or failing that selects the `field` that shows it. */
  async copy(value: string, field?: HTMLInputElement | HTMLTextAreaElement) {
    try {
      await navigator.clipboard.writeText(value);
      this.#said = msg("link-copied");
    } catch {
      // A page on plain http has no clipboard object.
      field?.focus();
      field?.select();
      this.#said = document.execCommand("copy") ? msg("link-copied") : msg("link-selected");
    }
    setTimeout(() => (this.#said = null), SAID_MS);
  }
}
