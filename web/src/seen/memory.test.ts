import { expect, test, vi } from "vitest";
import type { Seen, View } from "../api/types";
import { backend } from "../backend";
import { Session } from "../play/session.svelte";
import { state } from "../testing/tables";
import { Memory, placeShown } from "./memory.svelte";

vi.mock("../backend", () => ({ backend: { seen: vi.fn(), packOf: vi.fn(async () => ({})) } }));

test("a scene is told by the move before it, and a better line by its start", () => {
  const inside = { decision: { kind: "scene" } } as View;
  expect(placeShown(state({ played: 7 }), null)).toEqual({ index: 7, better: null });
  expect(placeShown(state({ played: 7, view: inside }), null)).toEqual({ index: 6, better: null });
  expect(placeShown(state({ played: 7 }), 2)).toEqual({ index: 5, better: 2 });
});

test("an answer about a move that has been undone is never shown", async () => {
  const answers: ((seen: Seen) => void)[] = [];
  vi.mocked(backend.seen).mockImplementation(() => new Promise((give) => answers.push(give)));
  const memory = new Memory(new (class extends Session {})("T"));

  memory.follow(state({ version: 5, played: 4 }));
  memory.follow(state({ version: 6, played: 3 }));
  answers[0]({ missions: [{ card: "gray-1", where: "space", seat: 0 }], ravagers: [], hal: null });
  await vi.waitFor(() => expect(answers).toHaveLength(2));
  expect(memory.known).toBeNull();

  answers[1]({ missions: [], ravagers: [], hal: null });
  await vi.waitFor(() => expect(memory.known?.seen.missions).toEqual([]));
  expect(vi.mocked(backend.seen).mock.lastCall?.[2]).toEqual({ index: 3, better: null });
});
