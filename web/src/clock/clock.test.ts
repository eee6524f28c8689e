import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { ChatMessage, ClockFace, OwnTable } from "../api/types";
import { details, gameStatus } from "../home/gameStatus";
import { nextUp } from "../home/nextUp";
import { text } from "../language/language.svelte";
import { asSetup, FIRST_SETUP, requestFor, soloOf } from "../settings/lastGame";
import { entry } from "../testing/tables";
import { Countdown } from "./countdown.svelte";
import { dial, duration, limitsWith } from "./durations";
import { missedTurn } from "./lateness";
import { thresholdAt } from "./urgency";

vi.mock("../backend/facts.svelte", () => ({ facts: () => ({ name_length: 24 }) }));

const face = (seconds_left: number, paused_by: number | null = null): ClockFace => ({
  seat: 0,
  seconds_left,
  paused_by,
  pause_seconds: 900,
  pauses_left: [3, 3],
});
const reading = (left: number, version = 1) => ({ clock: face(left), version });
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000 + 10);

function counting(left: number) {
  const server = vi.fn<() => Promise<ReturnType<typeof reading>>>();
  const countdown = new Countdown(server);
  countdown.hear(reading(left));
  return { server, countdown };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test("it counts down from a state's arrival, and not afresh when that is shown again", async () => {
  const { server, countdown } = counting(60);
  await pass(20);
  countdown.hear({ clock: countdown.face, version: 1 });

  expect(countdown.left).toBeCloseTo(40, 1);
  expect(server).not.toHaveBeenCalled();
});

test("in a pause, the pause runs down and the turn does not", async () => {
  const { countdown } = counting(60);
  countdown.hear({ clock: face(50, 1), version: 2 });
  await pass(10);

  expect([countdown.left, Math.round(countdown.pauseLeft)]).toEqual([50, 890]);
});

test("a server that is down shows no zero, and its time is taken up again", async () => {
  const { server, countdown } = counting(10);
  server.mockRejectedValue(new Error());
  countdown.setConnected(false);
  await pass(60);
  expect([countdown.known, countdown.left]).toEqual([false, null]);

  server.mockResolvedValue(reading(9));
  countdown.setConnected(true);
  await pass(0);
  expect(countdown.left).toBe(9);
});

test("a jump of the date, as after a sleep, only makes it ask the server", async () => {
  const { server, countdown } = counting(7200);
  server.mockResolvedValue(reading(5000));
  vi.setSystemTime(Date.now() + 86_400_000);
  await pass(1);

  expect(countdown.left).toBe(5000);
});

test("an answer that a move has overtaken is dropped", async () => {
  const { server, countdown } = counting(5);
  server.mockResolvedValue(reading(4));
  const asking = countdown.check();
  countdown.hear(reading(60, 2));
  await asking;

  expect(countdown.left).toBe(60);
});

test("long times are read calmly, and short ones by the second", () => {
  expect([259_199, 3700, 659, 599, 0.2].map((left) => dial(left).join(" "))).toEqual([
    "2d 23h",
    "1h 1m",
    "10m",
    "9:59",
    "0:01",
  ]);
  expect([90, 172_800, 0].map(duration)).toEqual(["1 minute 30 seconds", "2 days", "0 seconds"]);
  expect(limitsWith(45, 60, null).slice(0, 4)).toEqual([30, 45, 60, 120]);
});

test("a screen reader is told at a few times only", () => {
  const passed = (limit: number) =>
    new Set(Array.from({ length: limit }, (_, gone) => thresholdAt(limit - gone, limit)));

  expect([...passed(30)]).toEqual([null, 10]);
  expect([...passed(900)]).toEqual([null, 300, 60, 30]);
});

test("a missed turn is told of until its player moves", () => {
  const notice = (id: string) => ({ notice: { id, args: { name: "Ada" } } }) as unknown;
  const chat = [notice("notice-out-of-time"), notice("notice-paused")] as ChatMessage[];
  const back = [...chat, notice("notice-seat-back")] as ChatMessage[];
  const log = [entry(1, 0, { by_bot: true }), entry(2, 1)];

  expect(missedTurn(0, "Ada", log, chat)).toBe(chat[0]);
  expect(missedTurn(0, "Ada", [...log, entry(3, 0)], chat)).toBeNull();
  expect(missedTurn(0, "Ada", log, back)).toBeNull();
});

test("the last game keeps its clock, but not for the quick start, and an older one has none", () => {
  const setup = asSetup({ ...FIRST_SETUP, turnSeconds: 45 })!;

  expect(requestFor(setup, null).turn_seconds).toBe(45);
  expect(requestFor(soloOf(setup), null).turn_seconds).toBeUndefined();
  expect(asSetup({ ...FIRST_SETUP, turnSeconds: undefined })).toEqual(FIRST_SETUP);
});

test("the home page leads with a seat that a bot has kept, and then with the least time", () => {
  const game = (clock: ClockFace, seat = {}) =>
    ({ seats: [{ kind: "human", token: "0", ...seat }], current_seat: 0, clock }) as OwnTable;
  const [calm, soon, paused] = [face(90_000), face(630), face(5, 0)].map((it) => game(it));
  const absent = game(face(90_000), { absent: true, stand_in: "normal" });
  const lead = (...games: OwnTable[]) => (nextUp(games, "lesson") as { game: OwnTable }).game;

  expect(lead(calm, paused, soon)).toBe(soon);
  expect(lead(soon, absent)).toBe(absent);
  expect(text(gameStatus(absent))).toBe("A bot is playing for you");
  expect(text(details(soon)[0])).toBe("10m left");
});
