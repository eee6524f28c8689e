import { expect, test } from "vitest";
import { addresses, routeOf, secretInAddress, tableLink } from "./addresses";

const at = (address: string) => new URL(address, "http://example.test");

test.each([
  [addresses.home, { page: "home" }],
  [addresses.rules, { page: "rules" }],
  [addresses.gallery(), { page: "gallery" }],
  [addresses.gallery("T"), { page: "gallery", tableId: "T" }],
  [addresses.table("T"), { page: "table", tableId: "T" }],
  [addresses.review("T"), { page: "review", tableId: "T", move: 0, seat: null }],
  [addresses.review("T", 12), { page: "review", tableId: "T", move: 12, seat: null }],
  [addresses.review("T", 12, 0), { page: "review", tableId: "T", move: 12, seat: 0 }],
])("%s is read back as the page that it was made for", (address, route) => {
  expect(routeOf(at(address))).toEqual(route);
});

test.each([
  ["/rules/#rule-5.10", { page: "rules" }],
  ["/tables/gallery", { page: "table", tableId: "gallery" }],
  ["/tables/T/", { page: "table", tableId: "T" }],
  ["/tables/T/review/?move=x&seat=", { page: "review", tableId: "T", move: 0, seat: null }],
  ["/tables/", { page: "home" }],
  ["/elsewhere", { page: "home" }],
])("%s, typed by hand, opens a page", (address, route) => {
  expect(routeOf(at(address))).toEqual(route);
});

test("a link's secret is in the fragment, where no server is sent it", () => {
  const link = tableLink("https://games.example", "T", ["key", "a,b"]);

  expect(link).toBe("https://games.example/tables/T#key=a,b");
  expect(secretInAddress("key", at(link))).toBe("a,b");
  expect(secretInAddress("invite", at(link))).toBeNull();
});
