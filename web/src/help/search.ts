import MiniSearch from "minisearch";
import type { Attachment } from "svelte/attachments";
import { t, text } from "../language/language.svelte";
import type { Chapter } from "./chapters";
import type { Group } from "./glossary";

import { split, termFinder, wordsIn } from "./terms";

/** What a search found, the best first. */
export interface SearchResults {
  chapters: Chapter[];
  groups: Group[];
  /** Whether the best of all is an entry of the glossary. */
  iconsLead: boolean;
  /** Returns whether a word is one of those that were found. */
  matches(word: string): boolean;
}

const textOf = (html: string) =>
  new DOMParser().parseFromString(html, "text/html").body.textContent;

/** Indexes the manual in the page's language, and returns the function that searches it. */
export function searcherOf(chapters: Chapter[], glossary: Group[]) {
  const termOf = termFinder();
  const index = new MiniSearch({
    fields: ["title", "keywords", "heading", "text"],
    tokenize: split,
    processTerm: termOf,
    searchOptions: {
      combineWith: "AND",
      boost: { title: 3, keywords: 3 },
      // The last word may be half typed, unless it is the "B" of "Sequence B".
      prefix: (term, n, terms) => n === terms.length - 1 && (term.length > 1 || n === 0),
    },
  });
  for (const chapter of chapters)
    for (const { id, title, topic, html } of chapter.passages)
      index.add({
        id,
        title: title && `${id} ${title}`,
        keywords: t("search-keywords", { rule: `rule-${id.replace(".", "-")}` }),
        heading: `${chapter.title} ${topic}`,
        text: textOf(html),
      });
  for (const { name, meaning } of glossary.flatMap(([, entries]) => entries))
    index.add({ id: name.id, title: text(name), text: text(meaning) });

  return (query: string): SearchResults => {
    const exact = index.search(query);
    const hits = exact.length
      ? exact
      : index.search(query, { fuzzy: (term) => term.length > 4 && 0.25 });
    const ids: string[] = hits.map(({ id }) => id);
    const rules = ranked(
      chapters,
      ({ passages }) => passages,
      ({ id }) => ids.indexOf(id),
    );
    const icons = ranked(
      glossary,
      ([, entries]) => entries,
      ({ name }) => ids.indexOf(name.id),
    );
    const terms = new Set(hits.flatMap(({ terms }) => terms));
    return {
      chapters: rules.map(([chapter, passages]) => ({ ...chapter, passages })),
      groups: icons.map(([[title], entries]) => [title, entries]),
      iconsLead: icons[0]?.[1][0].name.id === ids[0],
      matches: (word) => terms.has(termOf(word) ?? ""),
    };
  };
}

/** Returns the groups with those of their members that have a rank, both in order of rank. */
function ranked<Whole, Member>(
  groups: Whole[],
  membersOf: (group: Whole) => Member[],
  rankOf: (member: Member) => number,
): [Whole, Member[]][] {
  const byRank = (a: Member, b: Member) => rankOf(a) - rankOf(b);
  const found = (group: Whole) => membersOf(group).filter((member) => rankOf(member) >= 0);
  return groups
    .map((group): [Whole, Member[]] => [group, found(group).sort(byRank)])
    .filter(([, members]) => members.length)
    .sort(([, a], [, b]) => byRank(a[0], b[0]));
}

/** Lights the words that match, without touching the element's markup. */
export function highlight(matches: SearchResults["matches"]): Attachment {
  return (element) => {
    if (!CSS.highlights) return;
    const found = new Highlight();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode())
      for (const { word, index } of wordsIn(node.textContent!)) {
        if (!matches(word)) continue;
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        found.add(range);
      }
    CSS.highlights.set("found", found);
    return () => CSS.highlights.delete("found");
  };
}
