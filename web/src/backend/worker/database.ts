/** Opens IndexedDB, and runs transactions that either complete or say why they could not. */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { ProgressEntry } from "../../api/types";
import { msg } from "../../language/messages";
import { refusal, RequestError } from "../errors";
import type {
  EntryRecord,
  PackRecord,
  ResultRecord,
  ReviewRecord,
  SetupRecord,
  TableRecord,
} from "./records";

/** Players have this format. To change it, raise the number and convert their records below. */
export const FORMAT = 3;
const STORES = ["tables", "setups", "entries", "reviews", "results", "progress", "packs"] as const;
const CANNOT_STORE = 507;

interface Schema extends DBSchema {
  tables: { key: string; value: TableRecord };
  setups: { key: string; value: SetupRecord };
  entries: { key: [string, number]; value: EntryRecord };
  reviews: { key: [string, number]; value: ReviewRecord };
  results: { key: string; value: ResultRecord };
  progress: { key: [string, string]; value: ProgressEntry };
  packs: { key: string; value: PackRecord };
}

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

let opened: Promise<IDBPDatabase<Schema>> | null = null;

function close() {
  opened?.then((database) => database.close()).catch(() => null);
  opened = null;
}

const open = () =>
  (opened ??= openDB<Schema>("black-angel", FORMAT, {
    upgrade(database, had) {
      if (had < 1) {
        database.createObjectStore("tables", { keyPath: "id" });
        database.createObjectStore("setups", { keyPath: "id" });
        database.createObjectStore("entries", { keyPath: ["table_id", "number"] });
        database.createObjectStore("reviews", { keyPath: ["table_id", "seat"] });
        database.createObjectStore("results", { keyPath: "table_id" });
      }
      if (had < 2) database.createObjectStore("progress", { keyPath: ["kind", "key"] });
      if (had < 3) database.createObjectStore("packs", { keyPath: "id" });
    },
    // A later release, in another tab, is waiting to convert the records.
    blocking: close,
    terminated: close,
  }));

async function transact<Mode extends IDBTransactionMode, T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<T>,
): Promise<T> {
  let transaction: Transaction<Mode> | undefined;
  try {
    transaction = (await open()).transaction(STORES, mode, { durability: "strict" });
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  } catch (error) {
    try {
      transaction?.abort();
    } catch {
      // It has ended already.
    }
    if (error instanceof RequestError) throw error;
    // Safari drops a connection without a word, so the next try opens another.
    close();
    throw refusal(CANNOT_STORE, reasonFor(transaction?.error ?? error));
  }
}

function reasonFor(error: unknown) {
  const name = error instanceof Error ? error.name : String(error);
  if (name === "QuotaExceededError") return msg("site-storage-full");
  if (name === "VersionError") return msg("site-storage-newer");
  return msg("site-storage-unavailable", { cause: name });
}

export const reading = <T>(work: (transaction: Transaction<"readonly">) => Promise<T>) =>
  transact("readonly", work);

/** Stores all of the work or none. It is on disk before this resolves. */
export const writing = <T>(work: (transaction: Transaction<"readwrite">) => Promise<T>) =>
  transact("readwrite", work);

/** Returns the keys of a table's entries or reviews, from the number `first`. */
export const partsOf = (id: string, first = -Infinity) =>
  IDBKeyRange.bound([id, first], [id, Infinity]);
