import { expect, test } from "vitest";
import type { Colour, Effect, Option } from "../api/types";
import { pictureOf } from "./pictures";

type Word = Option["gain"][number];
type Face = Parameters<typeof pictureOf>[0];

const text = { id: "player-hal" };
const word = (icon: Word["icon"], n = 1, colour?: Colour): Word => ({ text, icon, n, colour });
const vp = (n: number) => word("vp", n);
const trade = (cost: Word, ...gain: Word[]): Option => ({ cost: [cost], gain });
const gift = (...gain: Word[]): Option => ({ cost: [], gain });
const effect = (...options: Option[]): Effect => ({ text, options });
const picture = (options: Option[], more: Partial<Face> = {}) =>
  pictureOf({
    colour: "orange",
    kind: "activation",
    effect: effect(...options),
    visitor: null,
    reward: effect(gift(vp(4))),
    ...more,
  });

test("what a card costs stands in front, and what it gives behind", () => {
  expect(picture([trade(word("debris"), word("resource"), vp(3))])).toMatchObject({
    subject: "scene-furnace",
    aside: "scene-mine",
  });
});

test("a card that costs several of a thing shows its subject twice", () => {
  expect(picture([trade(word("ship", 2), vp(5))]).aside).toBe("scene-wharf");
  expect(picture([trade(word("ship"), vp(5))]).aside).toBeNull();
});

test("a card that counts Missions shows their colour", () => {
  expect(picture([gift(word("vp-per-space", 3, "green"))])).toMatchObject({
    subject: "scene-observatory",
    aside: null,
    counted: "green",
  });
});

test("a card that gives nothing still has a picture", () => {
  expect(picture([gift()])).toMatchObject({ subject: "scene-monument", sky: "violet" });
});

test("cards that do different things look different", () => {
  const goods = ["resource", "debris", "ship", "robot"] as const;
  const sale = [trade(word("tile"), vp(3))];
  const pictures = [
    ...goods.flatMap((icon) => [
      picture([trade(word(icon), vp(3))]),
      picture([trade(word(icon), vp(4))]),
      picture([trade(word(icon, 2), vp(4))]),
      picture([gift(word(icon), vp(2))]),
      picture([gift(word(icon)), gift(vp(2))]),
      picture([trade(word("ravager-card"), word(icon), vp(3))]),
      picture([trade(word("ravager-card"), word(icon, 2), vp(3))]),
      picture([gift(vp(4))], { visitor: effect(gift(word(icon))) }),
      picture([gift(word(icon))], { visitor: effect(gift(vp(4))) }),
    ]),
    picture(sale),
    picture(sale, { colour: "gray" }),
    picture(sale, { kind: "neutralization" }),
    picture(sale, { reward: effect(gift(vp(5))) }),
    picture([gift(word("vp-per-space", 3, "gray"))]),
    picture([gift(word("vp-per-ejected", 3, "gray"))]),
  ];
  expect(new Set(pictures.map((each) => JSON.stringify(each))).size).toBe(pictures.length);
});
