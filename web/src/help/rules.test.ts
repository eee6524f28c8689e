/** Each language's rules are English's, rule for rule. */
import catalogues from "virtual:catalogues";
import rulebooks from "virtual:rules";
import { describe, expect, test } from "vitest";
import { fetchCatalogue, fetchJson } from "../language/fetching";
import { language, t, text } from "../language/language.svelte";
import type { Chapter } from "./chapters";
import { GLOSSARY } from "./glossary";
import { searcherOf } from "./search";

/** Changes to a language, and returns its rules. */
async function rulesIn(tag: string) {
  expect(Object.keys(rulebooks), "the languages with a rules.md").toContain(tag);
  await language.choose(tag);
  return fetchJson<Chapter[]>(rulebooks[tag]);
}

/** Returns what must be alike in every language, for each chapter and rule in order. */
async function outlineIn(tag: string) {
  const chapters = await rulesIn(tag);
  const ruling = new RegExp(String.raw`${t("rules-ruling")}(\s*<em>[^<]*</em>)?\s*:`, "g");
  return chapters.map(({ id, passages }) => ({
    chapter: id,
    passages: passages.map(({ id, topic, html }) => ({
      id,
      hasTopic: !!topic,
      rulings: html.match(ruling)?.length ?? 0,
      marked: html.match(/class="ruling"/g)?.length ?? 0,
      cites: [...new Set(html.match(/(?<=href="#rule-)[^"]+/g))].sort(),
    })),
  }));
}

const english = await outlineIn("en");
const passages = english.flatMap(({ passages }) => passages);

test("a rule's rulings, and the rules and chapters that it cites, are found", () => {
  expect(passages.find(({ id }) => id === "4.3")).toMatchObject({ cites: ["5", "6.2", "7.3"] });
  expect(passages.find(({ id }) => id === "13.2")).toMatchObject({ rulings: 3, marked: 1 });
});

describe.each(Object.keys(catalogues))("%s", (tag) => {
  test("has the chapters, rules and rulings of English", async () => {
    expect(await outlineIn(tag)).toEqual(english);
  });

  test("gives keywords only to rules that exist", async () => {
    const keyed = [...(await fetchCatalogue(tag)).matchAll(/\[rule-(\d+)-(\d+)\]/g)];
    const rules = keyed.map(([, chapter, rule]) => `${chapter}.${rule}`);
    expect(rules).toContain("4.4");
    expect(rules.filter((rule) => !passages.some(({ id }) => id === rule))).toEqual([]);
  });

  test("finds every icon by its name, and every rule by its title", async () => {
    const chapters = await rulesIn(tag);
    const search = searcherOf(chapters, GLOSSARY);
    const icons = GLOSSARY.flatMap(([, entries]) => entries)
      .filter((entry) => !search(text(entry.name)).groups.some(([, hits]) => hits.includes(entry)))
      .map(({ name }) => text(name));
    const rules = chapters
      .flatMap(({ passages }) => passages.filter(({ title }) => title))
      .filter((rule) => !search(rule.title).chapters.some((hit) => hit.passages.includes(rule)))
      .map(({ title }) => title);
    expect([...icons, ...rules]).toEqual([]);
  });
});
