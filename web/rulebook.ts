/** Turns each language's rules into chapters of HTML as the page is built. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Marked, type Token } from "marked";
import type { Plugin } from "vite";
import { jsonAddress } from "./assets.ts";
import { languageTags, LOCALES, wordingOf } from "./catalogues.ts";
import type { Chapter } from "./src/help/chapters.ts";

const MODULE = "virtual:rules";
const ENGLISH = fileURLToPath(new URL("../docs/rules.md", import.meta.url));

const RULE = /^\*\*(\d+\.\d+) (.+?)\.\*\* /;
const CHAPTER = /^(?:(\d+)\. )?(.+)$/;
const CITED_RULE = /(?<![\w.-])\d+\.\d+\b/g;
const CITED_CHAPTER = /^#(\d+)/;

// The other pages of the docs are not served, so a link to one keeps only its words.
const marked = new Marked({
  renderer: {
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const chapter = CITED_CHAPTER.exec(href)?.[1];
      return chapter ? `<a href="#rule-${chapter}">${words}</a>` : words;
    },
  },
});

function html(tokens: Token[], ruling: string): string {
  return marked
    .parse(tokens.map(({ raw }) => raw).join(""), { async: false })
    .replace(CITED_RULE, '<a href="#rule-$&">$&</a>')
    .replaceAll(`<li>${ruling}`, `<li class="ruling">${ruling}`)
    .replaceAll(`<p>${ruling}`, `<p class="ruling">${ruling}`);
}

/** Returns the chapters, whose ids are alike in every language. `ruling` is what opens a ruling. */
function chaptersOf(markdown: string, ruling: string): Chapter[] {
  const chapters: Chapter[] = [];
  let tokens: Token[] = [];
  let topic = "";

  function closePassage() {
    const passage = chapters.at(-1)?.passages.at(-1);
    if (passage) passage.html = html(tokens, ruling);
    tokens = [];
  }

  for (const token of marked.lexer(markdown)) {
    const rule = token.type === "paragraph" && RULE.exec(token.raw);
    if (token.type === "heading" && token.depth > 2) topic = token.text;
    else if (token.type === "heading") {
      closePassage();
      topic = "";
      const [, number = "", title] = CHAPTER.exec(token.text)!;
      const id = number || `preface-${chapters.length + 1}`;
      const preamble = { id: `${id}-preamble`, title: "", topic, html: "" };
      chapters.push({ id, number, title, passages: [preamble] });
    } else if (rule) {
      closePassage();
      chapters.at(-1)!.passages.push({ id: rule[1], title: rule[2], topic, html: "" });
      tokens.push({ ...token, raw: token.raw.slice(rule[0].length) });
    } else tokens.push(token);
  }
  closePassage();
  return chapters.map((chapter) => ({
    ...chapter,
    passages: chapter.passages.filter((passage) => passage.html),
  }));
}

export function rulebook(): Plugin {
  return {
    name: "rulebook",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = languageTags().flatMap((tag) => {
        const source = tag === "en" ? ENGLISH : join(LOCALES, tag, "rules.md");
        if (!existsSync(source)) return [];
        this.addWatchFile(source);
        const markdown = new TextDecoder().decode(readFileSync(source));
        const chapters = chaptersOf(markdown, wordingOf(tag)("rules-ruling"));
        return `"${tag}": ${jsonAddress(this, `rules-${tag}`, chapters)}`;
      });
      return `export default { ${entries} };`;
    },
  };
}
