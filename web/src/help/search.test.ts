import rulebooks from "virtual:rules";
import { expect, test } from "vitest";
import { fetchJson } from "../language/fetching";
import { language, text } from "../language/language.svelte";
import { Translator } from "../language/translator";
import type { Chapter } from "./chapters";
import { GLOSSARY } from "./glossary";
import { searcherOf } from "./search";
import { termFinder } from "./terms";

const search = searcherOf(await fetchJson<Chapter[]>(rulebooks.en), GLOSSARY);

test.each([
  ["hand limit", "4.4"],
  ["how many cards can I hold?", "4.4"],
  ["scoring", "10."],
  ["undo", "Undo"],
  ["reroll", "4.2"],
  ["grey", "Gray"],
  ["color", "1.1"],
  ["recolor", "Recolour"],
  ["neutralisation", "Neutralization"],
  ["owner’s use", "6.2"],
  ["owner's use", "6.2"],
  ["tiebreak", "10.5"],
  ["5.10", "5.10"],
  ["astero", "Asteroids"],
  ["astroids", "Asteroids"],
])("a search for %j finds %s first", (words, wanted) => {
  const { iconsLead, groups, chapters } = search(words);
  const first = iconsLead
    ? text(groups[0][1][0].name)
    : chapters[0].passages.find(({ title }) => title)!.id;
  expect(first.slice(0, wanted.length)).toBe(wanted);
});

test("words are matched by the catalogue's lists, whatever their accents and case", () => {
  const english = language.translator;
  language.translator = new Translator(`
language-conventions = de
search-fillers = de die
search-endings = e n er
search-synonyms = Würfel dé dés,
    Schiff Raumschiff
`);
  const termOf = termFinder();
  language.translator = english;
  const distinct = (words: string) => [...new Set(words.split(" ").map(termOf))];

  expect(distinct("Würfeln wurfel WÜRFEL dés dé")).toEqual(["wurfel"]);
  expect(distinct("groß GROSSE größer GROẞEN")).toEqual(["gross"]);
  expect(distinct("Raumschiffen Schiffe")).toEqual(["schiff"]);
  expect(distinct("manœuvre manoeuvre")).toEqual(["manoeuvr"]);
  expect(distinct("De die")).toEqual([null]);
  expect(distinct("scoring scores 5.1 5.10")).toEqual(["scoring", "scores", "5.1", "5.10"]);
});
