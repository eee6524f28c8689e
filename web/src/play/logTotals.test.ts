import { expect, test } from "vitest";
import type { Line } from "../api/types";
import { text } from "../language/language.svelte";
import { msg } from "../language/messages";
import { line } from "../testing/tables";
import { amountMsg, netOf, withTotals } from "./logTotals";

function traded(of: Line["amounts"][number]["of"], n: number, seat = 0): Line {
  const args = { goods: [amountMsg({ of, n })] };
  const message = n < 0 ? msg("log-pay", args) : msg("log-gain", args);
  return line(n < 0 ? "pay" : "gain", seat, { message, follows: true, amounts: [{ of, n }] });
}

const told = (lines: Line[]) => withTotals(lines).map(({ message }) => text(message));

test("gains and trades in a row are added up", () => {
  const gains = [traded("vp", 2), traded("vp", 2), traded("ship", 1)];
  const trade = [traded("debris", -1), traded("vp", 3)];

  expect(told([...gains, ...trade, ...trade, ...trade])).toEqual([
    "gained 1 ship and 4 VP",
    "paid 3 debris",
    "gained 9 VP",
  ]);
});

test("nothing is added up across another line or another player", () => {
  const lines = [traded("vp", 1), line("cube", 0), traded("vp", 2), traded("vp", 3, 1)];
  expect(told(lines)).toEqual(["gained 1 VP", "cube", "gained 2 VP", "gained 3 VP"]);
});

test("a seat's net amounts leave out what cancels, and what others gain", () => {
  const lines = [traded("vp", 3), traded("ship", 1), traded("ship", -1), traded("debris", -2)];
  expect(netOf([...lines, traded("vp", 5, 1)], 0)).toEqual([
    { of: "debris", n: -2 },
    { of: "vp", n: 3 },
  ]);
});
