/** What IndexedDB holds, in format 3. `browser/records.py` writes and explains the fields. */
import type { OwnTable, ProgressEntry, RecordRow } from "../../api/types";
import type { StoredPack } from "../packStore";

export interface TableRecord {
  id: string;
  source: OwnTable["source"];
  table_options: string;
  seats: string;
  rematch: string | null;
  snapshot: string;
  summary: string;
  awaited: number | null;
  is_over: boolean;
  version: number;
  played: number;
  undoable: number;
  bot_to_move: boolean;
  /** When it was stored, in ISO 8601. */
  updated: string;
}

export interface SetupRecord {
  id: string;
}

export interface EntryRecord {
  table_id: string;
  number: number;
  version: number;
}

export interface ReviewRecord {
  table_id: string;
  seat: number;
  done: number;
  total: number;
  result: string;
}

export interface ResultRecord extends Pick<RecordRow, "bot" | "hal_start"> {
  table_id: string;
  won: boolean;
  score: number;
}

export interface PackRecord extends StoredPack {
  file: string;
}

/** A table's records, with as much of its log as a call needs. */
export interface Records {
  table: TableRecord;
  setup: SetupRecord;
  entries: EntryRecord[];
}

/** Records to store, if the table is still at the version that it `was`, or for null is new. */
export interface Write {
  was: number | null;
  table: Omit<TableRecord, "updated"> & Partial<TableRecord>;
  entries: EntryRecord[];
  setup?: SetupRecord;
  result?: ResultRecord;
  reviews?: ReviewRecord[];
  progress?: ProgressEntry[];
}
