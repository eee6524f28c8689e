import { beforeAll, expect, test, vi } from "vitest";

vi.mock("../backend/facts.svelte", () => ({ facts: () => ({ name_length: 24 }) }));

const TABLE = "0123456789abcdef0123456789abcdef";
const LAST_GAME =
  '{"count":2,"seats":[{"kind":"human","name":""},{"kind":"easy","name":"Vega"},{"kind":"open","name":""},{"kind":"normal","name":""}],"halStart":15,"advanced":true,"hints":false,"turnSeconds":3600}';

/** What people's browsers hold, to the letter. Add to it, and never change it. */
const RELEASED: Record<string, string> = {
  alerts: '{"device":"0123456789abcdef","endpoint":"https://push.example/1","language":"de"}',
  "alerts-offered": "true",
  [`chat:${TABLE}`]: '{"read":3,"shown":4}',
  "club-alerts-dismissed": "true",
  "club-tables":
    '{"c1":{"count":3,"seats":["member:p1","easy","open","open"],"rated":false,"seconds":86400,"advanced":true,"hints":true}}',
  colour: '"aqua"',
  emblem: '"crown"',
  language: '"de"',
  "last-game": LAST_GAME,
  "last-pack": '{"id":"9f","fileName":"","name":"Ada\'s box","text":"format = 1"}',
  [`lesson:${TABLE}`]: '{"step":7,"mode":"paused"}',
  "link-pointer-seen": "true",
  name: '"Zoë"',
  pars: '{"2026-12-31":54}',
  passphrase: '"open sesame"',
  player: '{"player":"p1","values":{"sound":false},"unsent":["sound"]}',
  shortcuts: "false",
  "shows-answers": "true",
  speed: "fast",
  "table-sounds": "false",
  "text-size": '"large"',
  "turn-notification": "true",
  "turn-sound": "true",
};

beforeAll(() => {
  for (const [name, text] of Object.entries(RELEASED))
    localStorage.setItem(`black-angel:${name}`, text);
  // Settings are read as their modules load.
  vi.resetModules();
});

test("a player's stored settings are taken up", async () => {
  const { portableSettings } = await import("./portable.svelte");
  expect(portableSettings()).toEqual({
    language: "de",
    sound: false,
    speed: "fast",
    shortcuts: false,
    name: "Zoë",
    colour: "aqua",
    emblem: "crown",
    lastGame: JSON.parse(LAST_GAME),
  });
});

test("what a device stored for itself is taken up", async () => {
  const { lastGame } = await import("./lastGame");
  const { textScale } = await import("./textSize");
  const { bookmarkOf } = await import("../guide/bookmark");
  const { turnSound } = await import("../online/away/alerts.svelte");
  const { SettingsSync } = await import("../me/settingsSync");
  const { openingSetup, requestFor } = await import("../club/tableSetup");
  const club = { you: "p1", members: [{ id: "p1", name: "Zoë" }] };
  const form = openingSetup(club, ["easy"], JSON.parse(RELEASED["club-tables"]).c1);

  expect(lastGame.pack).toMatchObject({ name: "Ada's box", text: "format = 1" });
  expect([textScale(), turnSound.on]).toEqual([1.15, true]);
  expect(bookmarkOf(TABLE).value).toEqual({ step: 7, mode: "paused" });
  expect(new SettingsSync({ read: () => ({}) } as never).player).toBe("p1");
  expect(requestFor(form)).toEqual({
    seats: ["human", "easy", "open"],
    members: ["p1", null, null],
    rated: false,
    turn_seconds: 86_400,
    advanced: true,
    hints: true,
  });
});

test("the page still reads each of these names", async () => {
  const fs = await vi.importActual<{
    readdirSync(folder: string, options: object): string[];
    readFileSync(path: string, encoding: string): string;
  }>("node:fs");
  const sources = fs
    .readdirSync("src", { recursive: true })
    .filter((path) => /(?<!\.test)\.(ts|svelte)$/.test(path))
    .map((path) => fs.readFileSync(`src/${path}`, "utf-8"));
  const reading = /(?:(?:new Persisted|readSiteStorage)(?:<.*>)?\(["`]|"black-angel:)([\w-]+)/g;
  const read = [...sources.join("\n").matchAll(reading)].map(([, name]) => name);
  const names = Object.keys(RELEASED).map((name) => name.split(":")[0]);
  expect(names.filter((name) => !read.includes(name))).toEqual([]);
});
