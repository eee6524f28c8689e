/** Plays the bots' turns, in one tab at a time. */
import { explain, statusOf } from "../errors";
import { pauseAfter } from "../retries";
import { commit } from "./commits";
import { alone } from "./locks";
import { PRIORITY } from "./queue";
import type { Write } from "./records";
import { status } from "./status.svelte";
import { find, read } from "./store";
import { tableWorker, thinker } from "./workers";

/** The table was deleted or changed while the bot thought. */
const OVERTAKEN = [403, 404, 409];
const DAMAGED = 500;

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
      if (code === DAMAGED) break;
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
  const moves = await thinker.call<string[]>("bots.choose", { records }, priority);
  for (const [n, move] of moves.entries())
    await commit(async () => {
      const now = await read(id);
      const fields = { records: now, version: records.table.version + n, move };
      return { read: now, writes: await tableWorker.call<Write[]>("bots.play", fields, priority) };
    });
}
