import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { IDLE_MS } from "../../alerts/attention";
import { TableSocket } from "./socket";

let sent: string[];
let hidden: boolean;
let socket: TableSocket;

/** Opens at once, and answers each message. */
class Answering {
  static OPEN = 1;
  readyState = 1;
  onopen?: () => void;
  onmessage?: (event: object) => void;

  constructor() {
    queueMicrotask(() => this.onopen?.());
  }

  send(text: string) {
    sent.push(text);
    queueMicrotask(() => this.onmessage?.({ data: '{"kind":"pong"}' }));
  }

  close() {}
}

async function connect() {
  const hello = () => ({ token: null, since: 0, present: [] });
  socket = new TableSocket("t", { hello, update() {}, lost() {}, refused() {} });
  await vi.advanceTimersByTimeAsync(0);
  return JSON.parse(sent.shift()!);
}

async function show(shown: boolean, thenMs = 0) {
  hidden = !shown;
  dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(thenMs);
}

const words = () => sent.filter((text) => text !== "ping");

beforeEach(() => {
  [sent, hidden] = [[], false];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Answering);
  vi.spyOn(document, "hidden", "get").mockImplementation(() => hidden);
});

afterEach(() => {
  socket.close();
  vi.useRealTimers();
});

test("the server hears whether the tab is shown, from the start", async () => {
  hidden = true;
  expect((await connect()).looking).toBe(false);
  await show(true);
  await show(false);
  expect(sent).toEqual(["looking", "away"]);
});

test("a shown tab is away while nobody touches it", async () => {
  expect((await connect()).looking).toBe(true);
  await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
  dispatchEvent(new Event("keydown"));
  await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
  expect(words()).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  expect(words()).toEqual(["away"]);
  dispatchEvent(new Event("pointermove"));
  expect(words()).toEqual(["away", "looking"]);
});

test("a minute of flicking between tabs keeps within the server's limit", async () => {
  await connect();
  for (let flick = 0; flick < 600; flick++) await show(flick % 2 === 1, 100);
  await vi.advanceTimersByTimeAsync(2000);
  expect(sent.length).toBeLessThan(70);
  expect(words().at(-1)).toBe("looking");
});
