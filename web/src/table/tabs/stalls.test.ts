import { expect, test } from "vitest";
import type { Player } from "../../api/types";
import { stageFor } from "../../play/stage";
import { stallsOf } from "./stalls";

/** Returns the sale of these many different dice from each player, on a screen of this size. */
function saleOf(counts: number[], width: number, height: number, offered = true) {
  const players = counts.map((length, seat) => {
    const dice = Array.from({ length }, (_, value) => ({
      colour: "gray",
      counts_as: "gray",
      value,
    }));
    return { seat, dice } as Player;
  });
  return stallsOf(players, () => offered, stageFor(width, height, false, false));
}

test("sellers head their dice where there is room, and the price comes last", () => {
  expect(saleOf([3, 3], 390, 844)).toMatchObject({ headed: true, priced: true });
  expect(saleOf([3, 3], 360, 640)).toMatchObject({ headed: true, priced: false });
  expect(saleOf([2, 2, 3], 360, 640)).toMatchObject({ headed: false, priced: true });
});

test("a tall phone, or one on its side, has a second row", () => {
  expect(saleOf([3, 3, 3], 360, 640)).toBeNull();
  expect(saleOf([3, 3, 3], 390, 844)).toMatchObject({ headed: true });
  expect(saleOf([3, 3, 3], 844, 390)).toMatchObject({ headed: false });
});

test("there is no sale while no die is offered", () => {
  expect(saleOf([3], 390, 844, false)).toBeNull();
});
