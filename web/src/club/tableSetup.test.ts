import { expect, test } from "vitest";
import { openingSetup, requestFor, reseated, seatOf } from "./tableSetup";

const club = { you: "a", members: ["a", "b"].map((id) => ({ id, name: id })) };
const [ada, bo] = [seatOf("a"), seatOf("b")];
const first = openingSetup(club, []);

test("the first table seats its maker beside an open seat, with a day for each turn", () => {
  expect(requestFor(first)).toMatchObject({
    seats: ["human", "open"],
    members: ["a", null],
    turn_seconds: 86_400,
  });
});

test("the seat of a member or bot that has gone is open", () => {
  const last = { ...first, seconds: null, seats: [bo, seatOf("left"), "easy", "removed"] };
  expect(openingSetup(club, ["easy"], last)).toEqual({
    ...last,
    seats: [bo, "open", "easy", "open"],
  });
});

test("a member who is seated again changes places, and a bot does not", () => {
  expect(reseated([ada, bo, "easy"], 2, ada)).toEqual(["easy", bo, ada]);
  expect(reseated([ada, bo, "easy"], 1, "easy")).toEqual([ada, "easy", "easy"]);
});

test("a rated table asks for no hints, whatever was ticked before", () => {
  expect(requestFor({ ...first, hints: true }).hints).toBe(true);
  expect(requestFor({ ...first, hints: true, rated: true }).hints).toBe(false);
});
