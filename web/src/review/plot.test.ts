import { expect, test } from "vitest";
import { text } from "../language/language.svelte";
import { percent } from "./plot";

const shares = (chances: number[], end = false) =>
  chances.map((_, n) => text(percent(chances, [...chances.keys()], n, end)));

test("the chances add up to 100", () => {
  expect(shares([1 / 3, 1 / 3, 1 / 3])).toEqual(["33%", "34%", "33%"]);
});

test("nothing is certain before the end", () => {
  expect(shares([0.999, 0.001])).toEqual([">99%", "<1%"]);
  expect(shares([1, 0], true)).toEqual(["100%", "0%"]);
});
