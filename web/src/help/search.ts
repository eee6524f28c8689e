import type { Attachment } from "svelte/attachments";

export const termsOf = (query: string) => query.toLowerCase().split(/\s+/).filter(Boolean);

export function matches(terms: string[], ...texts: string[]): boolean {
  const text = texts.join(" ").toLowerCase();
  return terms.every((term) => text.includes(term));
}

export const textOf = (html: string) =>
  new DOMParser().parseFromString(html, "text/html").body.textContent;

/** Lights the terms wherever they stand in an element, without touching its markup. */
export function highlight(terms: string[]): Attachment {
  return (element) => {
    if (!terms.length || !CSS.highlights) return;
    const found = new Highlight();
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const text = node.textContent!.toLowerCase();
      for (const term of terms)
        for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + term.length);
          found.add(range);
        }
    }
    CSS.highlights.set("found", found);
    return () => CSS.highlights.delete("found");
  };
}
