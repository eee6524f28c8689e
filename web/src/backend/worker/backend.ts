/** The backend that is the browser itself: Python in Web Workers, and the games in IndexedDB. */
import type { Hint, TableState } from "../../api/types";
import type { Backend, Extras, Token } from "../interface";
import { backUp, restore } from "./backup";
import { wakeBots } from "./bots";
import { commit, onNews, publish } from "./commits";
import { reading } from "./database";
import { markHint, workerDeals } from "./deals";
import { listed, recordOf, roleOf } from "./listing";
import { applyUpdate, keepOffline } from "./offline";
import { workerPackStore } from "./packStore";
import { workerPractice } from "./practice";
import { readProgress } from "./progress";
import type { Records, Write } from "./records";
import { lookAtReview, storedReview } from "./reviews";
import { status } from "./status.svelte";
import { find, type Log, NO_LOG, read, remove, UNDOABLE, WHOLE_LOG } from "./store";
import { TableSubscription } from "./subscription";
import { add, ask, askToPersist, own } from "./tables";
import { tryPack } from "./trials";
import { engine, tableWorker, thinker } from "./workers";

/** The largest pack file that is passed on. Python refuses far smaller ones, and says why. */
const MOST_PACK_BYTES = 2_000_000;

const allTables = async () =>
  listed(await reading((transaction) => transaction.objectStore("tables").getAll()));

async function change(name: string, id: string, fields: object) {
  await commit(async () => ({ writes: await ask<Write[]>(name, id, NO_LOG, fields) }));
}

/** The records after the last move, which spare the next one a read. */
let latest: Records | undefined;

/** Stores a move or an undo, and only then returns the table to show. */
async function move(
  name: string,
  id: string,
  token: Token,
  fields: Extras & { version: number; move?: string; restart?: boolean },
  log: Log = NO_LOG,
) {
  const { shown } = await commit(async () => {
    const known = latest;
    // If they prove stale, the write is turned down, and the next try reads.
    latest = undefined;
    const isCurrent = known?.table.id === id && known.table.version === fields.version;
    const records = isCurrent && log === NO_LOG ? { ...known, entries: [] } : await read(id, log);
    const { writes, state } = await tableWorker.call<{ writes: Write[]; state: TableState }>(name, {
      records,
      role: roleOf(token),
      ...fields,
    });
    return { read: records, writes, shown: { token, state } };
  });
  return shown.state;
}

const hexOf = (file: ArrayBuffer) =>
  Array.from(new Uint8Array(file.slice(0, MOST_PACK_BYTES)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

export const backend: Backend = {
  start() {
    keepOffline(tableWorker.start());
    onNews(({ move }) => (latest = move?.records));
    onNews(
      ({ id, move }, here) => here && move?.records.table.bot_to_move !== false && wakeBots(id),
    );
    navigator.storage?.persisted().then(
      (granted) => (status.persistent = granted),
      () => null,
    );
    // It stands in for a server's API, in the console and in the tests.
    Object.assign(window, { blackAngel: backend });
  },
  facts: async () => engine.facts,

  tables: async (offset, limit) => (await allTables()).slice(offset, offset + limit),
  guidedTables: async () =>
    (await allTables()).filter(({ source, is_over }) => source === "guided" && !is_over),
  own,
  async record(without) {
    const results = await reading((transaction) => transaction.objectStore("results").getAll());
    return recordOf(results.filter(({ table_id }) => table_id !== without));
  },
  progress: readProgress,

  create: (request) => add(() => tableWorker.call("playing.deal", { request })),
  createGuided: (request) => add(() => tableWorker.call("playing.guide", { request })),
  importSave: (save, names) => add(() => tableWorker.call("playing.import_save", { save, names })),
  branch: (id, token, request) =>
    add(() => ask("playing.branch", id, WHOLE_LOG, { role: roleOf(token), request })),
  nextLevel: (id, token, request) =>
    add(() => ask("playing.next_level", id, NO_LOG, { role: roleOf(token), request })),
  async rematch(id, token) {
    await commit(async () => {
      const records = await read(id);
      const offered = records.table.rematch ? await find(records.table.rematch) : null;
      const fields = { records, role: roleOf(token), offered };
      return { writes: await tableWorker.call<Write[]>("playing.rematch", fields) };
    });
    return own((await own(id)).rematch ?? "");
  },
  async exportSave(id, token) {
    const save = await ask<string>("playing.export_save", id, WHOLE_LOG, { role: roleOf(token) });
    return new Blob([save], { type: "application/json" });
  },
  async deleteTable(id) {
    for (const changed of await remove(id)) publish({ id: changed });
  },
  deals: workerDeals,

  state: (id, token, since) => ask("playing.state", id, since, { role: roleOf(token) }),
  play: ({ id, version }, token, notation, extras) =>
    move("playing.play", id, token, { version, move: notation, ...extras }),
  undo: (id, token, version, restart) =>
    move("playing.undo", id, token, { version, restart }, UNDOABLE),
  redo: (id, token, version) => move("playing.redo", id, token, { version }),
  subscribe: (id, listener) => new TableSubscription(id, listener),

  rename: (id, token, name) => change("playing.rename", id, { role: roleOf(token), name }),
  chooseLook: (id, token, look) => change("playing.choose_look", id, { role: roleOf(token), look }),
  seatBot: (id, seat, bot, only_if_free) =>
    change("playing.seat_bot", id, { seat, bot, only_if_free }),
  handBack: (id, _token, seat) => change("playing.hand_back", id, { seat }),
  resign: (id, token) => change("playing.resign", id, { role: roleOf(token) }),

  async hint(id, token, version, following) {
    const fields = { records: await read(id), role: roleOf(token), version, following };
    const hint = await thinker.call<Hint>("coaching.hint", fields);
    await markHint(fields.records, fields.role);
    return hint;
  },
  lesson: (id, token) => ask("coaching.lesson", id, WHOLE_LOG, { role: roleOf(token) }),
  review: (id, token) => lookAtReview(id, roleOf(token)),
  renewReview: (id, token) => lookAtReview(id, roleOf(token), true),
  async position(id, token, place) {
    const role = roleOf(token);
    const stored = place.better === null ? null : await storedReview(id, role);
    return ask("coaching.position", id, WHOLE_LOG, { role, stored, ...place });
  },
  async seen(id, token, place) {
    const stored = place.better === null ? null : await storedReview(id, roleOf(token));
    return ask("seen.cards", id, WHOLE_LOG, { stored, ...place });
  },

  shippedPack: (name) => tableWorker.call("playing.shipped_gallery", { name }),
  shippedPackFile: (name) => tableWorker.call("playing.shipped_file", { name }),
  packOf: (id) => ask("playing.gallery", id, NO_LOG),
  checkPack: (file) => tableWorker.call("playing.check_pack", { content: hexOf(file) }),
  editing: {
    copy: (request) => tableWorker.call("editing.copy", { request }),
    edit: (file, edit) => tableWorker.call("editing.edit", { request: { file, edit } }),
    preview: (request) => tableWorker.call("editing.preview", { request }),
  },

  packStore: workerPackStore,
  tryPack,
  practice: workerPractice,
  online: null,
  device: {
    status,
    backUp,
    restore(file) {
      // Not afterwards, as the page then reloads, which would withdraw the question.
      askToPersist();
      return restore(file);
    },
    applyUpdate,
  },
};
