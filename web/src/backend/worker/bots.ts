/** Plays the bots' turns, in one tab at a time. */
import type { Message } from "../../language/messages";
import { explain, reasonOf, statusOf } from "../errors";
import { pauseAfter } from "../retries";
import { commit } from "./commits";
import { alone } from "./locks";
import { announce, announceOnce } from "./notices";
import { PRIORITY } from "./queue";
import type { Records, Write } from "./records";
import { status } from "./status.svelte";
import { find, read } from "./store";
import { tableWorker, thinker } from "./workers";

/** The table was deleted or changed while the bot thought. */
const OVERTAKEN = [403, 404, 409];
const DAMAGED = 500;
/** After so many bots have each brought the worker down, only a random move is left to try. */
const MOST_CRASHES = 3;

/** A bot's moves, with a `notice` if a simpler bot had to choose them. */
interface Choice {
  moves: string[];
  notice: Message | null;
}

/** The ids of the tables that are open in this tab, once for each subscription. */
export const watched: string[] = [];

/** For each table that is being served, whether it has changed since it was last read. */
const woken = new Map<string, boolean>();

/** Plays the bots that are due at a table, until a person is or the game ends. */
export async function wakeBots(id: string) {
  const serving = woken.has(id);
  woken.set(id, true);
  if (serving) return;
  for (let failures = 0; woken.get(id);) {
    woken.set(id, false);
    try {
      if ((await find(id))?.table.bot_to_move) {
        await alone(`bots:${id}`, () => playBot(id));
        woken.set(id, true);
      }
      if (failures) status.trouble = null;
      failures = 0;
    } catch (error) {
      const code = statusOf(error) ?? DAMAGED;
      if (code === DAMAGED) {
        if (failures) status.trouble = null;
        announce(id, explain(error));
        break;
      }
      if (!OVERTAKEN.includes(code)) {
        status.trouble = explain(error);
        await pauseAfter(failures++);
      }
      woken.set(id, true);
    }
  }
  woken.delete(id);
}

/** Plays the bot that is due, up to a move that reveals something or hands over the decision. */
async function playBot(id: string) {
  const records = await read(id);
  if (!records.table.bot_to_move) return;
  const priority = watched.includes(id) ? PRIORITY.player : PRIORITY.nobody;
  const { moves, notice } = await choose(records, priority);
  for (const [n, move] of moves.entries())
    await commit(async () => {
      const now = await read(id);
      const fields = { records: now, version: records.table.version + n, move };
      return { read: now, writes: await tableWorker.call<Write[]>("bots.play", fields, priority) };
    });
  if (notice) announceOnce(id, notice);
}

async function choose(records: Records, priority: number): Promise<Choice> {
  for (let crashes = 0; ; crashes++) {
    try {
      return await thinker.call<Choice>("bots.choose", { records, crashes }, priority);
    } catch (error) {
      // A worker that cannot even start is no fault of the bot's.
      const crashed = reasonOf(explain(error)) === "site-engine-keeps-stopping";
      if (!crashed || crashes === MOST_CRASHES) throw error;
    }
  }
}
