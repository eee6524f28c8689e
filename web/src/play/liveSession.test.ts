import { beforeEach, expect, test, vi } from "vitest";
import type { TableState } from "../api/types";
import { backend } from "../backend";
import { noAnswer, refusal } from "../backend/errors";
import type { Listener } from "../backend/interface";
import { text } from "../language/language.svelte";
import { msg } from "../language/messages";
import { entry, holding, state, view } from "../testing/tables";
import { LiveSession } from "./liveSession.svelte";

/** How the backend's table differs from the opening one. */
let table: Partial<TableState>;
let listener: Listener;

const seenBy = (seat: number | null) => state({ ...table, seat });
const push = (next: TableState) => listener.update({ kind: "table", table: next });
const settle = () => vi.advanceTimersByTimeAsync(10_000);
const TURN_ENDED = { version: 2, played: 1, current_seat: 1, log: [entry(1, 0)] };

beforeEach(() => {
  vi.useFakeTimers();
  table = {};
  vi.spyOn(backend, "state").mockImplementation(async (_, token) =>
    seenBy(token ? Number(token.at(-1)) : null),
  );
  vi.spyOn(backend, "subscribe").mockImplementation((_, heard) => {
    listener = heard;
    return { check() {}, close() {} };
  });
});

async function open(...held: number[]) {
  vi.spyOn(backend, "own").mockResolvedValue(holding(...held));
  const session = new LiveSession("T");
  await session.open();
  return session;
}

test("each version is followed once, whether its update or its answer comes first", async () => {
  const session = await open(0);
  const followed: number[] = [];
  session.follow(({ version }) => followed.push(version));
  vi.spyOn(backend, "play").mockImplementation(async () => {
    table = TURN_ENDED;
    push(seenBy(0));
    return seenBy(0);
  });

  await session.play("end-turn");

  expect([followed, session.log, session.error]).toEqual([[2], [entry(1, 0)], null]);
});

test("a move is retried through a cut, at the version that a change of seats brought", async () => {
  const session = await open(0);
  const play = vi.spyOn(backend, "play").mockRejectedValue(noAnswer());
  session.play("end-turn");
  session.play("a second click");
  await settle();
  expect([session.busy, session.connected]).toEqual([true, false]);

  play.mockResolvedValue(state({ ...TURN_ENDED, version: 3 }));
  push(state({ version: 2 }));
  await settle();

  expect(play).toHaveBeenLastCalledWith(state({ version: 2 }), "token 0", "end-turn", undefined);
  expect([session.state?.version, session.busy, session.connected]).toEqual([3, false, true]);
});

test("a move is dropped, with the reason, if the position changed during the cut", async () => {
  const session = await open(0);
  const play = vi.spyOn(backend, "play").mockRejectedValue(noAnswer());
  session.play("end-turn");
  await settle();
  play.mockClear();

  push(state({ version: 3, view: view(0, ["another"]) }));
  await settle();

  expect(text(session.error!)).toBe("Your move was not made, as the game has changed meanwhile.");
  expect(play).not.toHaveBeenCalled();
});

test("a shared screen fetches a hand only once its owner takes over", async () => {
  const session = await open(0, 1);
  expect(vi.mocked(backend.state).mock.calls).toEqual([["T", null, 0]]);
  expect(listener.hello()).toEqual({ token: null, since: 1, present: ["token 0", "token 1"] });

  await session.takeOver();

  expect(session.state?.seat).toBe(0);
  expect(listener.hello()).toMatchObject({ token: "token 0", present: ["token 1"] });
});

test("whoever drew a card may see it, and nobody takes over until they pass the screen on", async () => {
  const session = await open(0, 1);
  await session.takeOver();
  table = TURN_ENDED;
  push({ ...seenBy(0), view: view(0, ["first", "new"]) });
  await settle();
  expect(session.screen.handover?.drawn.map(({ id }) => id)).toEqual(["new"]);

  await session.takeOver();
  expect(session.state?.seat).toBeNull();

  session.screen.passOn();
  await session.takeOver();
  expect(session.state?.seat).toBe(1);
});

test("a hand is covered at the end of its turn even if the backend then stops answering", async () => {
  const session = await open(0, 1);
  await session.takeOver();
  vi.mocked(backend.state).mockRejectedValue(noAnswer());

  push(state(TURN_ENDED));
  await vi.advanceTimersByTimeAsync(500);

  expect(session.state?.view).toEqual(view(null));
  session.close();
});

test("a replaced link gives the table up, unless this browser has another seat there", async () => {
  const replaced = refusal(403, msg("refusal-wrong-token"));
  const session = await open(0, 1);
  const loseLink = (own: Awaited<ReturnType<typeof backend.own>>) => {
    vi.mocked(backend.own).mockResolvedValue(own);
    listener.refused(replaced);
    return settle();
  };

  await loseLink(holding(1));
  expect([session.people, session.failure]).toEqual([[1], null]);

  await loseLink(null);
  expect([session.failureStatus, session.failure]).toEqual([403, replaced.sentence]);
});
