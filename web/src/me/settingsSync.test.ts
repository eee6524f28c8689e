import { beforeEach, expect, test } from "vitest";
import type { ChangeMe, Me } from "../api/types";
import { noAnswer, refusal } from "../backend/errors";
import { msg } from "../language/messages";
import { SettingsSync, type Values } from "./settingsSync";

let player: Me;
let writes: ChangeMe[];
/** Runs while a change is on its way. */
let meanwhile: () => void;

beforeEach(() => {
  localStorage.clear();
  const settings = { speed: "fast", sound: true };
  player = { id: "ada", name: "Ada", settings, has_link: false, link: null, devices: [] };
  writes = [];
  meanwhile = () => {};
});

function openTab(first: Values = {}) {
  const values: Values = { name: "", speed: "normal", sound: true, ...first };
  const sync = new SettingsSync({
    read: () => ({ ...values }),
    apply: async (given) => void Object.assign(values, JSON.parse(JSON.stringify(given))),
    get: async () => player,
    async change(changes) {
      meanwhile();
      writes.push(changes);
      const settings = { ...player.settings, ...changes.settings };
      return (player = { ...player, name: changes.name ?? player.name, settings });
    },
  });
  const choose = (changes: Values) => (Object.assign(values, changes), sync.note());
  return { values, sync, choose };
}

async function settledTab() {
  const tab = openTab();
  await tab.sync.exchange();
  return tab;
}

const failWith = (error: Error) => () => {
  throw error;
};

test("a player's settings are taken up, and nothing is sent back", async () => {
  const { values, sync } = await settledTab();
  await sync.exchange();

  expect([values, writes]).toEqual([{ name: "Ada", speed: "fast", sound: true }, []]);
});

test("only what changed here is sent, and what changed elsewhere is taken", async () => {
  const { values, sync, choose } = await settledTab();
  player.settings = { ...player.settings, speed: "slow" };

  choose({ sound: false, name: "Zoé" });
  await sync.exchange();

  expect(writes).toEqual([{ name: "Zoé", settings: { sound: false } }]);
  expect(values.speed).toBe("slow");
});

test("a tab that slept sends neither its old values nor those that it hears of", async () => {
  const [awake, asleep] = [await settledTab(), await settledTab()];
  awake.choose({ speed: "slow", sound: false });
  await awake.sync.exchange();
  player.settings = { ...player.settings, sound: true };

  expect(asleep.choose({ sound: false })).toBe(false);
  await asleep.sync.exchange();

  expect(writes).toHaveLength(1);
  expect(asleep.values).toMatchObject({ speed: "slow", sound: true });
});

test("a change that could not be sent goes after a reload", async () => {
  const { values, sync, choose } = await settledTab();
  choose({ speed: "slow" });
  meanwhile = failWith(noAnswer());
  await expect(sync.exchange()).rejects.toThrow();

  meanwhile = () => {};
  await openTab(values).sync.exchange();

  expect(player.settings.speed).toBe("slow");
});

test("a change made while another is on its way is kept", async () => {
  const { values, sync, choose } = await settledTab();
  choose({ speed: "slow" });
  meanwhile = () => choose({ speed: "instant" });

  await sync.exchange();
  expect(values.speed).toBe("instant");
  await sync.exchange();

  expect(player.settings.speed).toBe("instant");
});

test("a refused change and a blank name give way to the player's own", async () => {
  const { values, sync, choose } = await settledTab();
  choose({ speed: "slow", name: "" });
  meanwhile = failWith(refusal(422, msg("refusal-bad-settings")));

  await sync.exchange();

  expect(values).toMatchObject({ speed: "fast", name: "Ada" });
});

test("a device that was signed out writes nothing", async () => {
  const { sync, choose } = await settledTab();
  choose({ speed: "slow" });
  player = { ...player, id: null, name: "", settings: {} };

  await sync.exchange();

  expect([writes, sync.player, choose({ sound: false })]).toEqual([[], null, false]);
});

test("on joining, the link's settings win, and only their gaps are filled", async () => {
  const { values, sync, choose } = await settledTab();
  choose({ speed: "instant", language: "fr" });
  player = { ...player, id: "ben", name: "Ben", settings: { speed: "slow", sound: false } };

  await sync.exchange();

  expect(values).toEqual({ name: "Ben", speed: "slow", sound: false, language: "fr" });
  expect(writes).toEqual([{ settings: { language: "fr" } }]);
});
