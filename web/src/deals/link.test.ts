import { beforeEach, expect, test, vi } from "vitest";
import { decodeDeal, encodeDeal, type SharedDeal } from "./link";

const shared: SharedDeal = {
  deal: {
    kind: "keyed",
    key: "0123456789abcdef".repeat(4),
    seats: ["expert", "human"],
    advanced: true,
    hal_start: null,
    pack: null,
    origin: null,
  },
  name: "Zoë <b>",
  score: 81,
};
/** People keep links like this one, so it must always open. */
const RELEASED =
  "eJyVjksOwjAMRK-CvM6C8i0R6kFACLmJgShpUuWDQFVPxDG4GK4QB2DleeORxwNoQgdyAGu8BgmWnqRBTJNpXi2Wq_VmW--wVZou_zIfSoQ5gTwCPXqKmZ1b6dDDSQDqO3rFdTLHQrxAd04ZOSR9cU5Aj8r-dIjmavyXRgEeO-IHD-H9mu3bZipSIbJVV-MH4YlCzg.1";

// The tests' stand-in for a browser has no compression.
beforeEach(async () => {
  const real = {
    ...(await vi.importActual("node:buffer")),
    ...(await vi.importActual("node:stream/web")),
  };
  for (const name of ["Blob", "CompressionStream", "DecompressionStream", "TransformStream"])
    vi.stubGlobal(name, real[name]);
});

test("a deal comes back from its link", async () => {
  expect(await decodeDeal(await encodeDeal(shared))).toEqual(shared);
  expect(await decodeDeal(RELEASED)).toEqual(shared);
  expect(await decodeDeal(`${RELEASED}).`)).toEqual(shared);
});

test("a deal on the Lean pack has a short link, which earlier releases know to be newer", async () => {
  const lean = { ...shared, deal: { ...shared.deal, pack: "lean" } };
  const code = await encodeDeal(lean);
  expect(code).toMatch(/^.{100,200}\.2$/);
  expect(await decodeDeal(code)).toEqual(lean);
  expect(await encodeDeal(shared)).toMatch(/\.1$/);
});

test("a link that is cut short anywhere is damaged", async () => {
  for (let length = 0; length < RELEASED.length; length++)
    expect(await decodeDeal(RELEASED.slice(0, length))).toBe("damaged");
});

test("a changed letter never gives another deal", async () => {
  for (let n = 0; n < RELEASED.length - 2; n++) {
    const changed =
      RELEASED.slice(0, n) + (RELEASED[n] === "x" ? "y" : "x") + RELEASED.slice(n + 1);
    expect(["damaged", shared]).toContainEqual(await decodeDeal(changed));
  }
});

test("a later format is told from damage", async () => {
  expect(await decodeDeal("abc.3")).toBe("newer");
});

test.each([
  { deal: { toJSON: () => null } },
  { deal: { kind: "daily", date: "2027-02-30" } },
  { deal: { ...shared.deal, seats: ["human", "human"] } },
  { deal: { ...shared.deal, seats: ["human"] } },
  { deal: { ...shared.deal, pack: "{" } },
  { deal: { ...shared.deal, origin: " ".repeat(2_000_000) } },
  { name: 7 },
  { score: "81" },
])("what the page could not show is damaged: %#", async (fault) => {
  expect(await decodeDeal(await encodeDeal({ ...shared, ...fault } as SharedDeal))).toBe("damaged");
});
