import catalogues from "virtual:catalogues";
import { beforeEach, expect, test, vi } from "vitest";
import { preferredLanguage } from "./first";
import { language, t } from "./language.svelte";
import { shownName } from "./names";

const realFetch = fetch;

/** Adds a language, and returns the function that lets its catalogue arrive. */
function offer(tag: string, messages: string) {
  catalogues[tag] = { ...catalogues.en, address: tag };
  const catalogue = `language-conventions = ${tag}\npage-description = …\n${messages}`;
  const before = fetch;
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  vi.stubGlobal("fetch", (address: string) =>
    address === tag ? arrived.then(() => Response.json(catalogue)) : before(address),
  );
  return arrive;
}

beforeEach(async () => {
  vi.stubGlobal("fetch", realFetch);
  await language.choose("en");
  localStorage.clear();
});

test("a choice is remembered, and comes before the browser's languages", async () => {
  offer("nl", "")();
  offer("sv", "button-close = Stäng")();
  vi.stubGlobal("navigator", { languages: ["ja", "nl-BE", "en"] });
  expect(preferredLanguage()).toBe("nl");

  await language.choose("sv");

  expect([t("button-close"), document.documentElement.lang]).toEqual(["Stäng", "sv"]);
  expect(preferredLanguage()).toBe("sv");
});

test.each(['"ja"', "7", "{"])("a stored %s is passed over", (stored) => {
  localStorage.setItem("black-angel:language", stored);
  vi.stubGlobal("navigator", { languages: ["ko"] });
  expect(preferredLanguage()).toBe("en");
});

test.each(["sv", "en"])("two quick choices end on the last, %s", async (last) => {
  const arrive = offer("nl", "");
  offer("sv", "")();

  const first = language.choose("nl");
  await language.choose(last);
  arrive();

  expect([await first, language.tag, preferredLanguage()]).toEqual(["overtaken", last, last]);
});

test.each([
  () => Promise.reject(new TypeError("Failed to fetch")),
  async () => Response.json({ detail: "Not Found" }, { status: 404 }),
  async () => new Response("<h1>Sign in to the wifi</h1>"),
])("a language that cannot be fetched changes nothing, and can be tried again", async (fail) => {
  offer("nl", "")();
  const working = fetch;

  vi.stubGlobal("fetch", fail);
  expect(await language.choose("nl")).toBe("failed");
  expect([language.tag, t("button-close"), localStorage.length]).toEqual(["en", "Close", 0]);

  vi.stubGlobal("fetch", working);
  expect(await language.choose("nl")).toBe("changed");
});

test("a name that reads as the reader's word for “you” is shown with its seat", async () => {
  offer("sv", "names-reserved = du, värden\nname-with-seat = { $name } ({ $number })")();
  expect(shownName("Du", 1)).toBe("Du");

  await language.choose("sv");

  const shown = ["Du", "DU!", "Varden", "Dunja", "★"].map((name) => shownName(name, 1));
  expect(shown).toEqual(["Du (2)", "DU! (2)", "Varden (2)", "Dunja", "★"]);
});
