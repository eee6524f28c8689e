import MiniSearch from "minisearch";
import type { Attachment } from "svelte/attachments";
import type { Chapter } from "./chapters";
import type { Entry } from "./glossary";
import { KEYWORDS } from "./keywords";
import { termOf, wordsIn } from "./terms";

/** What a search found, the best first. */
export interface SearchResults {
  chapters: Chapter[];
  groups: [string, Entry[]][];
  /** Whether the best of all is an entry of the glossary. */
  iconsLead: boolean;
  /** The terms that matched. */
  terms: Set<string>;
}

const textOf = (html: string) =>
  new DOMParser().parseFromString(html, "text/html").body.textContent;

/** Indexes the manual, and returns the function that searches it. */
export function searcherOf(chapters: Chapter[], glossary: Record<string, Entry[]>) {
  const index = new MiniSearch({
    fields: ["title", "keywords", "heading", "text"],
    tokenize: (text) => wordsIn(text).map(({ word }) => word),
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
        keywords: KEYWORDS[id],
        heading: `${chapter.title} ${topic}`,
        text: textOf(html),
      });
  for (const { name, text } of Object.values(glossary).flat())
    index.add({ id: name, title: name, text });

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
      Object.keys(glossary),
      (title) => glossary[title],
      ({ name }) => ids.indexOf(name),
    );
    return {
      chapters: rules.map(([chapter, passages]) => ({ ...chapter, passages })),
      groups: icons,
      iconsLead: icons[0]?.[1][0].name === ids[0],
      terms: new Set(hits.flatMap(({ terms }) => terms)),
    };
  };
}

/** Returns the groups with those of their members that have a rank, both in order of rank. */
function ranked<Group, Member>(
  groups: Group[],
  membersOf: (group: Group) => Member[],
  rankOf: (member: Member) => number,
): [Group, Member[]][] {
  const byRank = (a: Member, b: Member) => rankOf(a) - rankOf(b);
  const found = (group: Group) => membersOf(group).filter((member) => rankOf(member) >= 0);
  return groups
    .map((group): [Group, Member[]] => [group, found(group).sort(byRank)])
    .filter(([, members]) => members.length)
    .sort(([, a], [, b]) => byRank(a[0], b[0]));
}

/** Lights the words that stand for the terms, without touching the element's markup. */
export function highlight(terms: Set<string>): Attachment {
  return (element) => {
    if (!CSS.highlights) return;
    const found = new Highlight();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode())
      for (const { word, index } of wordsIn(node.textContent!)) {
        if (!terms.has(termOf(word) ?? "")) continue;
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        found.add(range);
      }
    CSS.highlights.set("found", found);
    return () => CSS.highlights.delete("found");
  };
}
