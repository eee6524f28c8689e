/** The language that this browser reads. Whatever is worded with it follows a change at once. */
import { negotiateLanguages } from "@fluent/langneg";
import catalogues from "virtual:catalogues";
import { Persisted } from "../ui/persisted.svelte";
import { type Arguments, type Message, msg } from "./messages";
import { PSEUDO, pseudo } from "./pseudo";
import { plain, type Seating, Translator } from "./translator";

/** By tag, each language's name for itself. */
export const LANGUAGES = Object.fromEntries(
  Object.entries(catalogues).map(([tag, { name }]) => [tag, name]),
);

class Language {
  tag = $state("en");
  translator = $state.raw<Translator>() as Translator;
  readonly #chosen = new Persisted<string | null>("language", null);

  /** Loads the language that was chosen here before, or else the browser's. */
  async start() {
    const chosen = this.#chosen.value;
    if (chosen === PSEUDO) return this.#load(PSEUDO);
    const wanted = [...(chosen ? [chosen] : []), ...navigator.languages];
    const [tag] = negotiateLanguages(wanted, Object.keys(catalogues), { defaultLocale: "en" });
    await this.#load(tag);
  }

  /** Changes to a language, and remembers it. If it cannot be fetched, nothing changes. */
  async choose(tag: string) {
    await this.#load(tag);
    this.#chosen.value = tag;
  }

  async #load(tag: string) {
    const { default: catalogue } = await catalogues[tag === PSEUDO ? "en" : tag].load();
    this.translator = new Translator(catalogue, tag === PSEUDO ? pseudo : undefined);
    this.tag = document.documentElement.lang = tag;
  }
}

export const language = new Language();

/** Returns a message in words and icons. */
export const parts = (message: Message, seating?: Seating) =>
  language.translator.parts(message, seating);

/** Returns a message as plain text. */
export const text = (message: Message, seating?: Seating) => plain(parts(message, seating));

/** Returns the text of the message with this id. Write the id out in the call. */
export const t = (id: string, args?: Arguments) => text(msg(id, args));
