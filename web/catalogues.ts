/** Makes one file of each language's catalogue, so that the page fetches only the one chosen. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { normalizePath, type Plugin } from "vite";
import { jsonAddress } from "./assets.ts";

const MODULE = "virtual:catalogues";
const EARLY = fileURLToPath(new URL("src/language/first.ts", import.meta.url));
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

/** Returns the function that words a language's messages, if they have no arguments. */
export function wordingOf(tag: string) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  bundle.addResource(new FluentResource(catalogueOf(tag)));
  return (id: string) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
}

/** Returns what the page must be able to say in a language without its catalogue. */
function introductionOf(tag: string) {
  const t = wordingOf(tag);
  return {
    name: t("language-name"),
    note: t("language-note"),
    failed: t("language-failed-at-start"),
    tryAgain: t("button-try-again"),
  };
}

export function catalogues(): Plugin {
  let base = "/";
  return {
    name: "catalogues",
    configResolved: (config) => void (base = config.base),
    buildStart() {
      if (this.environment.mode === "build") this.emitFile({ type: "chunk", id: EARLY });
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = languageTags().map((tag) => {
        for (const file of filesOf(tag)) this.addWatchFile(file);
        const address = jsonAddress(this, `catalogue-${tag}`, catalogueOf(tag));
        return `"${tag}": { ...${JSON.stringify(introductionOf(tag))}, address: ${address} }`;
      });
      return `export default { ${entries} };`;
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const early = Object.values(bundle).filter(
        (file) => file.type === "chunk" && file.moduleIds.includes(normalizePath(EARLY)),
      );
      const withoutScripts = languageTags().map((lang) => ({
        tag: "p",
        attrs: { lang },
        children: wordingOf(lang)("page-needs-scripts"),
      }));
      const content = wordingOf("en")("page-description");
      return [
        // This small script fetches the catalogue while the page's large one is still on its way.
        ...early.map(({ fileName }) => ({
          tag: "script",
          attrs: { type: "module", async: true, crossorigin: true, src: base + fileName },
          injectTo: "head" as const,
        })),
        { tag: "meta", attrs: { name: "description", content }, injectTo: "head" },
        { tag: "noscript", children: withoutScripts, injectTo: "body-prepend" },
      ];
    },
  };
}
