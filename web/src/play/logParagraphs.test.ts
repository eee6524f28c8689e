import { expect, test } from "vitest";
import type { Word } from "../api/types";
import { entry } from "../testing/tables";
import { paragraphs, recentParagraphs } from "./logParagraphs";
import { sentence } from "./text";

const said = (index: number, seat: number, text: string) =>
  entry(index, seat, { lines: [{ seat, words: [{ text }], joins: false }] });

function traded(verb: string, icon: Word["icon"], n: number) {
  const words = [{ text: `, ${verb} ` }, { text: `${n} ${icon}`, icon, n }];
  return entry(2, 0, { lines: [{ seat: 0, words, joins: true }] });
}

test("gains and payments in a row are added up", () => {
  const gains = [traded("gained", "vp", 2), traded("gained", "vp", 2), traded("gained", "ship", 1)];
  const trade = [traded("paid", "debris", 1), traded("gained", "vp", 3)];

  const [{ words }] = paragraphs([said(1, 0, "fired"), ...gains, ...trade, ...trade, ...trade]);

  expect(sentence(words)).toBe("fired, gained 4 VP and 1 ship, paid 3 debris, gained 9 VP");
  expect(words.flatMap(({ icon, n }) => (icon ? [[icon, n]] : []))).toEqual([
    ["vp", 4],
    ["ship", 1],
    ["debris", 3],
    ["vp", 9],
  ]);
});

test("one player's lines run together, but not on from the setup", () => {
  const log = [said(0, 0, "began"), said(1, 0, "rolled"), said(2, 0, "flew"), said(3, 1, "passed")];
  expect(paragraphs(log).map(({ words }) => sentence(words))).toEqual([
    "began",
    "rolled; flew",
    "passed",
  ]);
});

test("the log keeps its last 14 to 21 paragraphs as a game goes on, or is undone", () => {
  const log = Array.from({ length: 120 }, (_, n) => said(n + 1, (n >> 1) % 2, `move ${n}`));
  const recent = recentParagraphs();

  for (const length of [...log.keys(), ...[...log.keys()].reverse()]) {
    const [kept, all] = [recent(log.slice(0, length)), paragraphs(log.slice(0, length))];
    expect(kept).toEqual(all.slice(all.length - kept.length));
    expect(kept.length).toBeGreaterThanOrEqual(Math.min(14, all.length));
    expect(kept.length).toBeLessThan(22);
  }
});
