import { expect, test } from "vitest";
import { text } from "../language/language.svelte";
import { entry, line } from "../testing/tables";
import { captionOf } from "./caption";

const seating = { name: () => "ada", isYou: (seat: number) => seat === 0 };
const LOG = [
  entry(1, 0, { lines: [line("action", 0), line("buy-tile", 0)] }),
  entry(2, 0, { lines: [line("slide", 0)] }),
  entry(3, 0, { lines: [line("advance", null), line("payout", 1), line("turn", 1)] }),
];
const caption = (moves: number, count: number) =>
  captionOf(LOG.slice(0, moves), count).map((sentence) => text(sentence, seating));

test("a caption reaches back for the tile that its line calls it", () => {
  expect(caption(2, 1)).toEqual(["You buy-tile and slide."]);
});

test("each subject has its own sentence, and a name keeps its case", () => {
  expect(caption(3, 3)).toEqual(["advance.", "ada payout."]);
});
