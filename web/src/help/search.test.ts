import chapters from "virtual:rules";
import { expect, test } from "vitest";
import { GLOSSARY } from "./glossary";
import { KEYWORDS } from "./keywords";
import { searcherOf } from "./search";

const search = searcherOf(chapters, GLOSSARY);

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
    ? groups[0][1][0].name
    : chapters[0].passages.find(({ title }) => title)!.id;
  expect(first.slice(0, wanted.length)).toBe(wanted);
});

test("each keyword belongs to a rule", () => {
  const rules = chapters.flatMap(({ passages }) => passages.map(({ id }) => id));
  expect(Object.keys(KEYWORDS)).toContain("4.4");
  expect(Object.keys(KEYWORDS).filter((rule) => !rules.includes(rule))).toEqual([]);
});
