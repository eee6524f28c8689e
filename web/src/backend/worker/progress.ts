/** The player's progress, which `table/progress.py` explains. */
import type { ProgressEntry } from "../../api/types";
import { reading, type Transaction } from "./database";

const byTime = (a: ProgressEntry, b: ProgressEntry) => Date.parse(a.time) - Date.parse(b.time);

export const readProgress = async () =>
  (await reading((transaction) => transaction.objectStore("progress").getAll())).sort(byTime);

/** Adds each entry, unless there is an earlier one with its kind and key. */
export async function addProgress(transaction: Transaction<"readwrite">, entries: ProgressEntry[]) {
  const store = transaction.objectStore("progress");
  for (const entry of entries) {
    const kept = await store.get([entry.kind, entry.key]);
    if (!kept || byTime(entry, kept) < 0) await store.put(entry);
  }
}
