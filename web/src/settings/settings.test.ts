import { expect, test, vi } from "vitest";
import { atLevel, FIRST_SETUP, lastGame, requestFor, soloOf } from "./lastGame";
import { applySettings, portableSettings } from "./portable.svelte";

vi.mock("../backend/facts.svelte", () => ({ facts: () => ({ name_length: 24 }) }));

const CHOSEN = {
  language: "en",
  sound: false,
  speed: "fast",
  shortcuts: false,
  name: "Ada",
  colour: "aqua",
  emblem: "crown",
  lastGame: { ...FIRST_SETUP, halStart: 15, advanced: true, hints: false },
};

test("settings that are applied are given back, without the pack", async () => {
  lastGame.pack = { fileName: "mine.toml", name: "Mine", text: "format = 1" };

  await applySettings(CHOSEN);

  expect(portableSettings()).toEqual(CHOSEN);
});

test.each([7, "toString", [], {}, undefined, { ...FIRST_SETUP, seats: [null, 1, 2, 3] }])(
  "%j is ignored as any setting",
  async (bad) => {
    await applySettings(CHOSEN);
    const names = Object.keys(CHOSEN).filter((name) => name !== "name" || bad !== "toString");

    await applySettings(Object.fromEntries([...names, "unknown"].map((name) => [name, bad])));

    expect(portableSettings()).toEqual(CHOSEN);
  },
);

test("the quick start keeps the last level, variant and pack, and the player's name", async () => {
  await applySettings(CHOSEN);
  const pack = { fileName: "mine.toml", name: "Mine", text: "format = 1" };

  expect(requestFor(soloOf(lastGame.setup!), pack)).toEqual({
    seats: ["human"],
    names: ["Ada"],
    look: { colour: "aqua", emblem: "crown" },
    advanced: true,
    hints: null,
    hal_start: 15,
    pack: "format = 1",
  });
});

test("the next level becomes the last game", () => {
  const bots = atLevel(FIRST_SETUP, ["easy", "human"], false, { bot: "normal" });
  const solo = atLevel(FIRST_SETUP, ["human"], false, { hal_start: 20 });

  expect(requestFor(bots, null).seats).toEqual(["normal", "human"]);
  expect(requestFor(solo, null)).toMatchObject({ seats: ["human"], hal_start: 20 });
});
