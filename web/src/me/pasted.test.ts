import { expect, test } from "vitest";
import { readPasted } from "./pasted";

test.each([
  [" Black Angel https://games.test/me#key=abc\n", { key: "abc" }],
  ["https://games.test/tables/T#key=a,b", { address: "/tables/T#key=a,b" }],
  ["https://games.test/clubs/C#invite=i", { address: "/clubs/C#invite=i" }],
  ["https://other.test/me#key=abc", null],
  ["https://games.test/me", null],
  ["hello", null],
])("%j leads to %j", (text, expected) => {
  expect(readPasted(text, ["https://games.test/"])).toEqual(expected);
});
