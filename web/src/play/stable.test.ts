import { expect, test } from "vitest";
import { reuseEqual } from "./stable.svelte";

test("equal parts stay the same objects, and no difference is lost", () => {
  const last = { same: [{ n: 1 }], shorter: [1, 2], emptied: [], gone: { n: 1 } };
  const next = { same: [{ n: 1 }], shorter: [1], emptied: {}, gone: null };

  expect(reuseEqual(last, next)).toStrictEqual(next);
  expect(reuseEqual(last, next).same).toBe(last.same);
  expect(reuseEqual(next, { ...next, same: last.same })).toBe(next);
});
