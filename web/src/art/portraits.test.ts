import { expect, test } from "vitest";
import { portraitOf } from "./portraits";

test("a built-in bot has its own face, any other bot a common one, and a person none", () => {
  expect(["expert", "my_bot", "human", "open"].map(portraitOf)).toEqual([
    "face-expert",
    "face-custom",
    null,
    null,
  ]);
});
