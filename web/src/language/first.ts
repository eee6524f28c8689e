/** The language that the page opens in. This runs ahead of the page's script, so keep it small. */
import { negotiateLanguages } from "@fluent/langneg";
import catalogues from "virtual:catalogues";
import { readSiteStorage } from "../ui/siteStorage";
import { fetchCatalogue } from "./fetching";
import { PSEUDO } from "./pseudo";

/** Returns the language that was chosen here before, or else the browser's, or else English. */
export function preferredLanguage(): string {
  const chosen = readSiteStorage<string>("language");
  if (chosen === PSEUDO) return chosen;
  const wanted = [...(typeof chosen === "string" ? [chosen] : []), ...navigator.languages];
  return negotiateLanguages(wanted, Object.keys(catalogues), { defaultLocale: "en" })[0];
}

export const firstTag = preferredLanguage();

/** That language's catalogue, or null if it cannot be fetched. */
export const firstCatalogue = fetchCatalogue(firstTag).catch(() => null);
