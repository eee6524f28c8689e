import { expect, test } from "vitest";
import type { Colour, Die } from "../api/types";
import { tempts } from "./risks";

const die = (colour: Colour, value: number) => ({ colour, value, counts_as: colour }) as Die;

test("a die tempts a rival if it is high, and beats theirs of its colour", () => {
  const rival = { dice: [die("gray", 2)], locker: die("green", 3) };
  const mine = [
    die("gray", 3),
    die("gray", 2),
    die("green", 3),
    die("orange", 2),
    die("orange", 1),
  ];
  expect(mine.map((one) => tempts(one, rival))).toEqual([true, false, false, true, false]);
});
