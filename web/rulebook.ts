/** Turns the manual into chapters of HTML as the page is built, so that it has one source. */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Marked, type Token } from "marked";
import type { Plugin } from "vite";
import type { Chapter } from "./src/help/chapters.ts";

const MODULE = "virtual:rules";
const SOURCE = fileURLToPath(new URL("../docs/rules.md", import.meta.url));

const RULE = /^\*\*(\d+\.\d+) (.+?)\.\*\* /;
const CHAPTER = /^(?:(\d+)\. )?(.+)$/;
const CITATION = /\b(\d+\.\d+)\b|\bsection (\d+)/gi;

// The other pages of the docs are not served, so a link to one keeps only its words.
const marked = new Marked({
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

function html(tokens: Token[]): string {
  return marked
    .parse(tokens.map(({ raw }) => raw).join(""), { async: false })
    .replace(CITATION, (cited, rule, chapter) => `<a href="#rule-${rule ?? chapter}">${cited}</a>`)
    .replace(/<(li|p)>Ruling/g, '<$1 class="ruling">Ruling');
}

function chaptersOf(markdown: string): Chapter[] {
  const chapters: Chapter[] = [];
  let tokens: Token[] = [];
  let topic = "";

  function closePassage() {
    const passage = chapters.at(-1)?.passages.at(-1);
    if (passage) passage.html = html(tokens);
    tokens = [];
  }

  for (const token of marked.lexer(markdown)) {
    const rule = token.type === "paragraph" && RULE.exec(token.raw);
    if (token.type === "heading" && token.depth > 2) topic = token.text;
    else if (token.type === "heading") {
      closePassage();
      topic = "";
      const [, number = "", title] = CHAPTER.exec(token.text)!;
      const id = number || title.toLowerCase().replaceAll(" ", "-");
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
      this.addWatchFile(SOURCE);
      return `export default ${JSON.stringify(chaptersOf(readFileSync(SOURCE, "utf8")))};`;
    },
  };
}
