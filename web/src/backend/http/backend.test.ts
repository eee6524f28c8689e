import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { text } from "../../language/language.svelte";
import { state } from "../../testing/tables";
import { explain, NO_ANSWER } from "../errors";
import { reachability } from "../reachability.svelte";
import { backend as backend } from "./backend";

/** Has every request answered alike, and returns the list to which they are added. */
function answerWith(body: unknown, status = 200) {
  const requests: Request[] = [];
  vi.stubGlobal("fetch", async (request: Request) => {
    requests.push(request);
    return new Response(typeof body === "string" ? body : JSON.stringify(body), { status });
  });
  return requests;
}

beforeEach(() => void vi.useFakeTimers());

afterEach(async () => {
  reachability.lost = false;
  answerWith("<html></html>");
  await vi.runAllTimersAsync();
});

test("a move carries its token and version, and its answer is patched onto the view", async () => {
  const requests = answerWith({ kind: "move", table: { version: 2 }, patches: [[["turn"], 1]] });

  const next = await backend.play(state(), "secret", "end-turn");

  expect(next).toEqual({ version: 2, view: { ...state().view, turn: 1 } });
  const [request] = requests;
  expect([request.method, new URL(request.url).pathname]).toEqual(["POST", "/api/tables/T/moves"]);
  expect(request.headers.get("Authorization")).toBe("Bearer secret");
  expect(await request.json()).toEqual({ version: 1, move: "end-turn", patches: true });
});

test("a spectator sends no token, and a position outside a better line names none", async () => {
  const requests = answerWith({});

  await backend.position("T", null, { index: 3, better: null });
  await backend.position("T", null, { index: 3, better: 0 });

  expect(requests.map(({ url }) => new URL(url).search)).toEqual(["", "?better=0"]);
  expect(requests[0].headers.has("Authorization")).toBe(false);
});

test("a pack is sent, and a save is fetched, byte for byte", async () => {
  const save = '{"seed": 12345678901234567890}';
  const pack = new Uint8Array([0xff, 0xfe, 0]).buffer;
  answerWith(save);
  const made = vi.spyOn(globalThis, "Request");

  await backend.checkPack(pack);

  expect(made.mock.calls[0][1]?.body).toBe(pack);
  expect(await (await backend.exportSave("T", null)).text()).toBe(save);
});

test("each call has its time limit, and a large body has longer", async () => {
  answerWith({});
  const timeout = vi.spyOn(AbortSignal, "timeout");

  await backend.undo("T", null, 1, false);
  await backend.own("T");
  await backend.hint("T", null, 1, []);
  await backend.checkPack(new ArrayBuffer(1_000_000));

  expect(timeout.mock.calls.map(([ms]) => Math.round(ms / 1000))).toEqual([10, 15, 45, 65]);
});

test.each([
  [{ detail: "it is not your turn" }, 409, 409, "It is not your turn."],
  [{ detail: "unread", reason: { id: "refusal-game-over" } }, 409, 409, "The game is over."],
  [{ detail: "the disk is full" }, 503, 503, "The disk is full."],
  ["Oops", 500, 500, "The server answered 500."],
  ["Bad gateway", 502, NO_ANSWER, "The server cannot be reached."],
  ["<h1>Sign in to the wifi</h1>", 200, NO_ANSWER, "The server cannot be reached."],
  ["", 200, NO_ANSWER, "The server cannot be reached."],
])("%j with status %i is a clear error", async (body, sent, status, sentence) => {
  answerWith(body, sent);
  const error = await backend.own("T").catch((error) => error);
  expect([error.status, text(explain(error))]).toEqual([status, sentence]);
});

test("an error stops blaming the server once that is back", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  const error = await backend.own("T").catch((error) => error);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(text(explain(error))).toBe("The server cannot be reached.");

  answerWith("<html></html>");
  await vi.advanceTimersByTimeAsync(4000);

  expect(text(explain(error))).toBe("The server did not answer, but is back. Try again.");
});
