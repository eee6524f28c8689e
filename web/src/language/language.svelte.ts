/** The language that this browser reads. Whatever is worded with it follows a change at once. */
import { writeSiteStorage } from "../ui/siteStorage";
import { fetchCatalogue } from "./fetching";
import { firstCatalogue, firstTag } from "./first";
import { type Arguments, type Message, msg } from "./messages";
import { PSEUDO, pseudoTranslator } from "./pseudo";
import { plain, type Seating, Translator } from "./translator";

class Language {
  tag = $state(firstTag);
  translator = $state.raw<Translator>() as Translator;
  #choices = 0;

  /** Takes up the language that the page opens in. Returns whether it could be fetched. */
  async start(): Promise<boolean> {
    const catalogue = await firstCatalogue;
    if (catalogue !== null) this.#use(firstTag, catalogue);
    return catalogue !== null;
  }

  /** Changes to a language and remembers it, unless that fails or another is chosen meanwhile. */
  async choose(tag: string): Promise<"changed" | "failed" | "overtaken"> {
    const choice = ++this.#choices;
    if (tag !== this.tag) {
      const catalogue = await fetchCatalogue(tag).catch(() => null);
      if (choice !== this.#choices) return "overtaken";
      if (catalogue === null) return "failed";
      this.#use(tag, catalogue);
    }
    writeSiteStorage("language", tag);
    return "changed";
  }

  #use(tag: string, catalogue: string) {
    this.translator = tag === PSEUDO ? pseudoTranslator(catalogue) : new Translator(catalogue);
    this.tag = document.documentElement.lang = tag;
    const description = document.querySelector("meta[name=description]");
    description?.setAttribute("content", t("page-description"));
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
