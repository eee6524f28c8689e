import { expect, test } from "vitest";
import { byStrength, levelOf, ownBots } from "./roster";

const ROSTER = {
  bots: ["random", "easy", "normal", "trader", "expert", "master"],
  levels: ["random", "easy", "normal", "expert"],
  styles: ["trader"],
};

test("a host's bot is its own, even with the name of one of ours", () => {
  expect(ownBots(ROSTER)).toEqual(["master"]);
});

test("a style has the level that it follows, and a host's bot or a lost one has none", () => {
  const bots = ["random", "expert", "trader", "master", "lost"];
  expect(bots.map((bot) => levelOf(bot, ROSTER))).toEqual([0, 3, 2, -1, -1]);
});

test("a record lists Hal and then the bots, each from the weakest", () => {
  const record = ["lost", "expert", 15, "trader", 5, "easy"].map((rival) => ({
    bot: typeof rival === "string" ? rival : null,
    hal_start: typeof rival === "number" ? rival : null,
    ...{ games: 1, wins: 0, best: 0 },
  }));
  const order = byStrength(record, ROSTER.bots).map(({ bot, hal_start }) => bot ?? hal_start);
  expect(order).toEqual([5, 15, "easy", "trader", "expert", "lost"]);
});
