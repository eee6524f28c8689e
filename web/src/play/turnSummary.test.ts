import { expect, test } from "vitest";
import type { Line } from "../api/types";
import { iconMsg, msg, seatMsg, verbatim } from "../language/messages";
import { line } from "../testing/tables";
import { summaryOf } from "./turnSummary";

const gray = (n: number) => iconMsg("rolled-die", "die", { colour: "gray", n });
const summary = (...lines: Line[]) =>
  summaryOf({ key: "", seat: 0, lines, seen: 0, current: false });
const TAKEN = line("take-die", 0, { message: msg("log-take-die", { die: gray(1) }) });

test("the die shows the face that it was turned or set to, unless another die was set", () => {
  const turned = line("turn-die", 0, { message: msg("log-turn-die", { die: gray(3) }) });
  const set = (n: number) =>
    line("change-die", 0, { message: msg("log-set-die", { die: gray(n), to: gray(3) }) });

  const values = [turned, set(1), set(2)].map((next) => summary(TAKEN, next).die?.value);

  expect(values).toEqual([3, 3, 1]);
});

test("what an owner pays and gains in a visitor's turn is not the visitor's", () => {
  const mission = verbatim("Smelter");
  const visit = summary(
    TAKEN,
    line("activate", 0, { message: msg("log-activate", { mission }) }),
    line("gain", 0, { amounts: [{ of: "vp", n: 10 }] }),
    line("pay", 1, { amounts: [{ of: "debris", n: -2 }] }),
    line("gain", 1, { amounts: [{ of: "vp", n: 5 }] }),
  );

  expect(visit).toMatchObject({
    mission,
    net: [{ of: "vp", n: 10 }],
    othersVp: [{ seat: 1, vp: { n: 5 } }],
  });
});

test("a bought die names its seller", () => {
  const message = msg("log-buy-die", { die: gray(3), seller: seatMsg(2) });
  expect(summary(line("take-die", 0, { message })).seller).toBe(2);
  expect(summary(TAKEN).seller).toBeUndefined();
});

test("of the dice that were rolled, one is shown as locked", () => {
  const roll = line("roll", 0, { message: msg("log-roll", { dice: [gray(1), gray(3), gray(3)] }) });
  const lock = line("lock", 0, { message: msg("log-lock", { die: gray(3) }) });
  expect([summary(roll, lock).locked, summary(roll).locked]).toEqual([1, -1]);
});

test("Hal's row has no cost, as he holds no goods", () => {
  const bought = { ...TAKEN, amounts: [{ of: "resource" as const, n: -1 }] };
  expect(summary(line("hal-card", 0), bought).net).toEqual([]);
  expect(summary(bought).net).toEqual(bought.amounts);
});
