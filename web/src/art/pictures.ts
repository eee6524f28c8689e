/**
 * Symbols that have their own colours, as images. A `<use>` copies every shape of its symbol, and
 * a table's thousands of them would be styled, laid out and searched for clicks one by one.
 */
const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

const classes = new Map<string, string | null>();

/** The class that has this symbol as its background, or null if it takes the text's colour. */
export function pictureOf(id: string): string | null {
  if (!classes.has(id)) classes.set(id, makePicture(id));
  return classes.get(id)!;
}

function makePicture(id: string): string | null {
  const parts = [...partsOf(id).values()].join("");
  if (!parts || parts.includes("currentColor")) return null;
  const image = `<svg xmlns="http://www.w3.org/2000/svg"><defs>${parts}</defs><use href="#${id}"/></svg>`;
  const address = `data:image/svg+xml,${encodeURIComponent(image)}`;
  sheet.insertRule(`.picture-${id} { background: url("${address}") no-repeat }`);
  return `picture-${id}`;
}

/** The markup of a symbol, and of all that it refers to. */
function partsOf(id: string, parts = new Map<string, string>()): Map<string, string> {
  const markup = document.getElementById(id)?.outerHTML;
  if (!markup || parts.has(id)) return parts;
  parts.set(id, markup);
  for (const [, other] of markup.matchAll(/(?:href="|url\()#([\w-]+)/g)) partsOf(other, parts);
  return parts;
}
