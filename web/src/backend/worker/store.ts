/** Reads and writes tables. Each write is one transaction, which checks the table's version. */
import type { ProgressEntry } from "../../api/types";
import { msg } from "../../language/messages";
import { refusal } from "../errors";
import { partsOf, reading, writing } from "./database";
import { addProgress } from "./progress";
import type { Records, ReviewRecord, Write } from "./records";

export const WHOLE_LOG = 0;
export const NO_LOG = null;
export const UNDOABLE = "undoable";
/** Which of a log's entries to read: those after a version, none, or the moves that can be undone. */
export type Log = number | typeof NO_LOG | typeof UNDOABLE;

/** Returns a table's records, with the log entries after version `since`, or null if it is gone. */
export const find = (id: string, since: Log = NO_LOG) =>
  reading(async (transaction): Promise<Records | null> => {
    const [table, setup] = await Promise.all([
      transaction.objectStore("tables").get(id),
      transaction.objectStore("setups").get(id),
    ]);
    if (!table) return null;
    if (since === NO_LOG) return { table, setup: setup!, entries: [] };
    if (since === UNDOABLE) {
      const undoable = partsOf(id, table.played - table.undoable + 1);
      return {
        table,
        setup: setup!,
        entries: await transaction.objectStore("entries").getAll(undoable),
      };
    }
    const after = since <= table.version ? since : WHOLE_LOG;
    // A version adds at most one entry, which bounds those to look at.
    const first = after === WHOLE_LOG ? 0 : table.played - (table.version - after) + 1;
    const entries = await transaction.objectStore("entries").getAll(partsOf(id, first));
    return { table, setup: setup!, entries: entries.filter(({ version }) => version > after) };
  });

/** Returns what `find` does, and refuses if the table is gone. */
export async function read(id: string, since: Log = NO_LOG): Promise<Records> {
  const records = await find(id, since);
  if (!records) throw refusal(404, msg("refusal-no-table"));
  return records;
}

/** Stores the writes and returns true, or stores none if a table has changed since it was read. */
export const write = (writes: Write[]) =>
  writing(async (transaction) => {
    const tables = transaction.objectStore("tables");
    const entries = transaction.objectStore("entries");
    const stored = await Promise.all(writes.map(({ table }) => tables.get(table.id)));
    if (writes.some(({ was }, n) => was !== (stored[n]?.version ?? null))) return false;
    await addProgress(
      transaction,
      writes.flatMap(({ progress = [] }) => progress),
    );
    // An error in any request aborts the transaction, which tells of it.
    const add = (request: Promise<unknown>) => request.catch(() => null);
    const updated = new Date().toISOString();
    for (const { table, setup, result, reviews = [], ...write } of writes) {
      add(tables.put({ updated, ...table }));
      add(entries.delete(partsOf(table.id, table.played + 1)));
      for (const entry of write.entries) add(entries.put(entry));
      for (const review of reviews) add(transaction.objectStore("reviews").put(review));
      if (setup) add(transaction.objectStore("setups").put(setup));
      if (result) add(transaction.objectStore("results").put(result));
    }
    // Otherwise the browser would wait for the page, which may be drawing, to hear of each request.
    transaction.commit();
    return true;
  });

/** Deletes a table, but not its result. Returns the ids of the tables that this changes. */
export const remove = (id: string) =>
  writing(async (transaction) => {
    const tables = transaction.objectStore("tables");
    const all = await tables.getAll();
    const rematch = all.find((table) => table.id === id)?.rematch ?? null;
    const earlier = all.filter((table) => table.rematch === id);
    await Promise.all([
      ...earlier.map((table) => tables.put({ ...table, rematch, version: table.version + 1 })),
      tables.delete(id),
      transaction.objectStore("setups").delete(id),
      transaction.objectStore("entries").delete(partsOf(id)),
      transaction.objectStore("reviews").delete(partsOf(id)),
    ]);
    return [id, ...earlier.map((table) => table.id)];
  });

export const readReview = (id: string, seat: number) =>
  reading(
    async (transaction) => (await transaction.objectStore("reviews").get([id, seat])) ?? null,
  );

/** Stores a review, and its `progress`, in place of the one that it `was`, unless another tab was first. */
export const writeReview = (
  review: ReviewRecord,
  was: ReviewRecord | null,
  progress: ProgressEntry[] = [],
) =>
  writing(async (transaction) => {
    const reviews = transaction.objectStore("reviews");
    const stored = await reviews.get([review.table_id, review.seat]);
    const hasTable = await transaction.objectStore("tables").count(review.table_id);
    if (!hasTable || stored?.result !== was?.result) return;
    await reviews.put(review);
    await addProgress(transaction, progress);
  });
