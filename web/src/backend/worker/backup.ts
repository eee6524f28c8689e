/** One file of all that this browser keeps. Restoring it adds to what is there, and loses none. */
import type { ProgressEntry } from "../../api/types";
import { msg } from "../../language/messages";
import { refusal } from "../errors";
import type { Restored } from "../interface";
import { commit } from "./commits";
import { FORMAT, partsOf, reading, writing } from "./database";
import { addPacks } from "./packStore";
import { addProgress } from "./progress";
import type { PackRecord, Records, ResultRecord, Write } from "./records";
import { resultsToAdd } from "./results";
import { find, WHOLE_LOG } from "./store";
import { tableWorker } from "./workers";

const KIND = "black-angel-backup";
const SETTINGS = "black-angel:";

interface Backup {
  format: typeof KIND;
  version: number;
  games: Partial<Records>[];
  results: unknown[];
  /** Format 1 has none. */
  progress?: unknown[];
  /** Formats 1 and 2 have none. */
  packs?: unknown[];
  settings: Record<string, unknown>;
}

type Outcome = "restored" | "present" | "damaged";
type Verdict = { outcome: Outcome | "copy"; writes: Write[]; copy: string | null };

/** Returns the file. It needs no Python, so it can be had even if that will not start. */
export async function backUp(): Promise<Blob> {
  const stored = await reading(async (transaction) => {
    const tables = await transaction.objectStore("tables").getAll();
    const games = tables.map(async (table) => ({
      table,
      setup: await transaction.objectStore("setups").get(table.id),
      entries: await transaction.objectStore("entries").getAll(partsOf(table.id)),
      reviews: await transaction.objectStore("reviews").getAll(partsOf(table.id)),
    }));
    return {
      games: await Promise.all(games),
      results: await transaction.objectStore("results").getAll(),
      progress: await transaction.objectStore("progress").getAll(),
      packs: await transaction.objectStore("packs").getAll(),
    };
  });
  const backup: Backup = { format: KIND, version: FORMAT, ...stored, settings: settings() };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** Adds all that the file holds. If it is cut off, it can be done again. */
export async function restore(file: Blob): Promise<Restored> {
  const backup = await parse(file);
  const packs = await restorePacks(backup.packs ?? []);
  const results = await tableWorker.call<ResultRecord[]>("backup.check_results", {
    results: backup.results,
  });
  const entries = backup.progress ?? [];
  const progress = await tableWorker.call<ProgressEntry[]>("backup.check_progress", { entries });
  const damaged = backup.results.length - results.length + entries.length - progress.length;
  const counts = { restored: 0, present: 0, damaged, packs };
  const keptAs = new Map<string, string>();
  for (const game of backup.games) {
    const own = String(game?.table?.id);
    const { outcome, id } = await restoreGame(game, own);
    counts[outcome]++;
    keptAs.set(own, id);
  }
  await writing(async (transaction) => {
    const store = transaction.objectStore("results");
    const tables = await transaction.objectStore("tables").getAll();
    for (const result of resultsToAdd(results, keptAs, await store.getAll(), tables))
      await store.put(result);
    await addProgress(transaction, progress);
  });
  restoreSettings(backup.settings);
  return counts;
}

async function parse(file: Blob): Promise<Backup> {
  const backup = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (backup?.format === "black-angel-save") throw refusal(422, msg("site-backup-is-a-save"));
  if (backup?.format === KIND && backup.version > FORMAT)
    throw refusal(422, msg("site-backup-newer"));
  const lists = [backup?.games, backup?.results, backup?.progress ?? [], backup?.packs ?? []];
  if (backup?.format !== KIND || !lists.every(Array.isArray))
    throw refusal(422, msg("site-backup-unreadable"));
  return backup;
}

async function restorePacks(packs: unknown[]): Promise<Restored["packs"]> {
  const sound: PackRecord[] = [];
  for (const pack of packs) {
    const checked = await tableWorker.call<PackRecord | null>("stored_packs.restored", { pack });
    if (checked) sound.push(checked);
  }
  const restored = await writing((transaction) => addPacks(transaction, sound));
  return { restored, damaged: packs.length - sound.length };
}

/** Returns what became of the game, and the id that it has here. */
async function restoreGame(
  game: Backup["games"][0],
  id: string,
): Promise<{ outcome: Outcome; id: string }> {
  const { outcome, copy } = await commit(async () => {
    const fields = { game, table_id: id, present: await find(id, WHOLE_LOG) };
    const verdict = await tableWorker.call<Verdict>("backup.restore", fields);
    const updated = game?.table?.updated;
    if (typeof updated === "string" && Date.parse(updated))
      for (const { table } of verdict.writes) table.updated = updated;
    return verdict;
  });
  return outcome === "copy" ? restoreGame(game, copy!) : { outcome, id };
}

function settings() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(SETTINGS));
    return Object.fromEntries(names.map((name) => [name, localStorage.getItem(name)]));
  } catch {
    // Where storage is forbidden, no setting was kept.
    return {};
  }
}

function restoreSettings(restored: Backup["settings"]) {
  const kept = settings();
  try {
    for (const [name, value] of Object.entries(restored ?? {}))
      if (name.startsWith(SETTINGS) && typeof value === "string" && !(name in kept))
        localStorage.setItem(name, value);
  } catch {
    // Storage is full or forbidden, so they would not have been kept anyway.
  }
}
