import { expect, test } from "vitest";
import type { ChatMessage } from "../../api/types";
import { toastsOf } from "./toasts";

function late(name: string, number: number): ChatMessage {
  const notice = { id: "notice-out-of-time", args: { name } };
  return { number, seat: null, name: "", text: `${name} ran out of time`, notice, time: "" };
}

const numbers = (news: ChatMessage[], names: string[]) =>
  toastsOf(news, names).map(({ number }) => number);

test("a notice that was repeated is shown once", () => {
  expect(numbers(["Ben", "Cy", "Ben"].map(late), ["Ada"])).toEqual([1, 2]);
});

test("a player's own lateness is left to the clock's note", () => {
  expect(numbers(["Ben", "Cy"].map(late), ["Ben"])).toEqual([1]);
});

test("of a long conversation only the end is shown", () => {
  const said = [0, 1, 2, 3].map((n) => ({ ...late("Ben", n), seat: 1, notice: null }));
  expect(numbers(said, ["Ada"])).toEqual([1, 2, 3]);
});
