import { beforeEach, expect, test, vi } from "vitest";
import { msg } from "../../language/messages";
import { refusal } from "../errors";
import { wakeBots } from "./bots";
import { onNotice } from "./notices";
import { status } from "./status.svelte";

const { table, think, play } = vi.hoisted(() => {
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage() {}
    },
  );
  return { table: { version: 1, bot_to_move: true }, think: vi.fn(), play: vi.fn() };
});

vi.mock("./workers", () => ({ thinker: { call: think }, tableWorker: { call: play } }));
vi.mock("./store", () => ({ find: async () => ({ table }), read: async () => ({ table }) }));
vi.mock("./commits", () => ({ commit: (decide: () => unknown) => decide() }));
vi.mock("../retries", () => ({ pauseAfter: async () => {} }));

const replaced = msg("notice-bot-replaced", { name: "Vega", bot: "expert", by: "easy" });
const crash = refusal(502, msg("site-engine-keeps-stopping"));
const notLoaded = refusal(502, msg("site-engine-failed", { cause: "" }));
const heard = vi.fn();
onNotice(heard);

const crashesTold = () => think.mock.calls.map(([, { crashes }]) => crashes);

function botsTurn(id: string) {
  table.bot_to_move = true;
  return wakeBots(id);
}

beforeEach(() => {
  heard.mockReset();
  think.mockReset();
  play.mockReset().mockImplementation(async () => void (table.bot_to_move = false));
});

test("a bot that keeps crashing the worker is replaced, and the table is told once", async () => {
  think.mockRejectedValueOnce(crash).mockRejectedValueOnce(crash);
  think.mockResolvedValue({ moves: ["end-turn"], notice: replaced });

  await botsTurn("crashing");
  await botsTurn("crashing");

  expect(crashesTold()).toEqual([0, 1, 2, 0]);
  expect(play.mock.calls.map(([, { move }]) => move)).toEqual(["end-turn", "end-turn"]);
  expect(heard.mock.calls).toEqual([["crashing", replaced]]);
});

test("a worker that could not be loaded costs the bot nothing", async () => {
  think.mockRejectedValueOnce(notLoaded).mockResolvedValue({ moves: ["end-turn"], notice: null });

  await botsTurn("loading");

  expect([crashesTold(), heard.mock.calls, status.trouble]).toEqual([[0, 0], [], null]);
});

test("a fault that stops the bots is told, in place of the trouble before it", async () => {
  const fault = refusal(500, msg("refusal-browser-fault"));
  think.mockRejectedValueOnce(notLoaded).mockRejectedValue(fault);

  await botsTurn("faulty");

  expect([heard.mock.calls, status.trouble]).toEqual([[["faulty", fault.sentence]], null]);
});
