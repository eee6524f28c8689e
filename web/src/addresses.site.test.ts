import { expect, test, vi } from "vitest";

vi.stubEnv("MODE", "site");
vi.resetModules();
const { addresses, routeOf } = await import("./addresses");

const FOLDER = "https://example.org/tables/games/";

test.each([
  [addresses.home, { page: "home" }],
  ["index.html?utm_source=x", { page: "home" }],
  [`${addresses.rules}#rule-5`, { page: "rules" }],
  [addresses.table("T"), { page: "table", tableId: "T" }],
  ["?%2Ftables%2FT=", { page: "table", tableId: "T" }],
  [addresses.gallery("T"), { page: "gallery", tableId: "T" }],
  [addresses.review("T", 3, 1), { page: "review", tableId: "T", move: 3, seat: 1 }],
])("in the static site, %s stays in its folder and names its page", (address, route) => {
  const url = new URL(address, FOLDER);
  expect(url.pathname.replace("index.html", "")).toBe("/tables/games/");
  expect(routeOf(url)).toEqual(route);
});
