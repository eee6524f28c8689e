/** Makes one module of each language's catalogue, so that the page fetches only the one chosen. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const MODULE = "virtual:catalogues";
export const LOCALES = fileURLToPath(new URL("../src/black_angel/locales", import.meta.url));

export const languageTags = () =>
  readdirSync(LOCALES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((folder) => folder.name);

const filesOf = (tag: string) =>
  readdirSync(join(LOCALES, tag))
    .filter((name) => name.endsWith(".ftl"))
    .map((name) => join(LOCALES, tag, name));

/** Returns a language's messages, without the comments that are there for translators. */
const catalogueOf = (tag: string) =>
  filesOf(tag)
    .map((file) => new TextDecoder().decode(readFileSync(file)))
    .join("\n")
    .replaceAll("\r\n", "\n")
    .replace(/^#.*\n/gm, "");

function indexEntry(tag: string): string {
  const name = JSON.stringify(/^language-name *= *(.+)$/m.exec(catalogueOf(tag))?.[1] ?? tag);
  return `"${tag}": { name: ${name}, load: () => import("${MODULE}/${tag}") }`;
}

export function catalogues(): Plugin {
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${MODULE}`)) return null;
      const tag = id.split("/").at(1);
      if (!tag) return `export default { ${languageTags().map(indexEntry)} };`;
      for (const file of filesOf(tag)) this.addWatchFile(file);
      return `export default ${JSON.stringify(catalogueOf(tag))};`;
    },
  };
}
