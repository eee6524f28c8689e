import { beforeEach, expect, test, vi } from "vitest";
import { refusal } from "../../backend/errors";
import { msg } from "../../language/messages";
import { type Line, Outbox } from "./outbox.svelte";

beforeEach(() => sessionStorage.clear());

function say(outbox: Outbox, ...lines: string[]) {
  for (const line of lines) {
    outbox.draft = line;
    outbox.send(0, -1);
  }
}

test("lines outlast a reload with their keys, and are then posted in order", async () => {
  const before = new Outbox("T", () => new Promise(() => {}));
  say(before, "Hello", "  ", "Hello", "Anyone?");
  before.draft = "And ano";
  const posted: Line[] = [];

  const after = new Outbox("T", async (line) => void posted.push(line));
  await after.flush();

  expect(posted).toEqual(before.lines);
  expect(new Set(posted.map(({ key }) => key)).size).toBe(3);
  expect([after.lines, after.draft]).toEqual([[], "And ano"]);
});

test("a refused line returns to the draft with those behind it, and the reason is kept", async () => {
  const refused = refusal(422, msg("refusal-long-chat", { most: 3 }));
  const outbox = new Outbox("T", () => Promise.reject(refused));

  say(outbox, "Hello", "Anyone?");

  await vi.waitFor(() => expect(outbox.error).toBe(refused.sentence));
  expect([outbox.lines, outbox.draft]).toEqual([[], "Hello Anyone?"]);
});
