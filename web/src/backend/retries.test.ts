import { beforeEach, expect, test, vi } from "vitest";
import { msg } from "../language/messages";
import { NO_ANSWER, noAnswer, refusal } from "./errors";
import { backoff, retry } from "./retries";

beforeEach(() => void vi.useFakeTimers());

async function outcomeOf(call: Promise<unknown>) {
  const outcome = call.catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

test("a call is repeated until it is answered", async () => {
  const ask = vi.fn().mockRejectedValueOnce(noAnswer()).mockRejectedValueOnce(noAnswer());
  ask.mockResolvedValue("answer");

  expect(await outcomeOf(retry(ask, () => true, [NO_ANSWER]))).toBe("answer");
  expect(ask).toHaveBeenCalledTimes(3);
});

test.each([refusal(409, msg("refusal-stale")), new TypeError("Too late.")])(
  "%s is not retried",
  async (error) => {
    const ask = vi.fn().mockRejectedValue(error);

    expect(await outcomeOf(retry(ask, () => true, [NO_ANSWER]))).toBe(error);
    expect(ask).toHaveBeenCalledOnce();
  },
);

test("a call that is no longer wanted after its pause is not sent again", async () => {
  const ask = vi.fn().mockRejectedValue(noAnswer());
  const wanted = vi.fn().mockReturnValueOnce(true).mockReturnValue(false);

  expect(await outcomeOf(retry(ask, wanted, [NO_ANSWER]))).toEqual(noAnswer());
  expect(ask).toHaveBeenCalledOnce();
});

test("the pause doubles up to three seconds", () => {
  vi.spyOn(Math, "random").mockReturnValue(0.5);
  expect([0, 1, 2, 3, 4, 50].map(backoff)).toEqual([250, 500, 1000, 2000, 3000, 3000]);
});
