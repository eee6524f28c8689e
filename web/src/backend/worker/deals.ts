import type { OwnTable, ProgressEntry } from "../../api/types";
import type { NewDeal } from "../../deals/types";
import { readSiteStorage, writeSiteStorage } from "../../ui/siteStorage";
import type { DealBackend } from "../deals";
import { reading, writing } from "./database";
import { ownTable, roleOf } from "./listing";
import { alone } from "./locks";
import { addProgress } from "./progress";
import { PRIORITY } from "./queue";
import type { Records } from "./records";
import { find, NO_LOG, WHOLE_LOG } from "./store";
import { add, ask } from "./tables";
import { tableWorker, thinker } from "./workers";

const PARS_KEPT = 30;

/** Returns the id of the table at which a daily deal was first tried, if it has been. */
async function firstTry(date: string) {
  const entry = await reading((transaction) =>
    transaction.objectStore("progress").get(["daily", date]),
  );
  return entry?.kind === "daily" ? entry.table : null;
}

async function tryInPlay(date: string) {
  const id = await firstTry(date);
  const records = id === null ? null : await find(id);
  const table = records && ownTable(records.table);
  return table && !(table.damaged || table.is_over || table.seats[0].resigned) ? table : null;
}

const deal = (request: NewDeal, tried = false) =>
  add(() => tableWorker.call("deals.start", { request, tried }));

async function startDaily(request: NewDeal, date: string) {
  // Another tab would not wait for this one's lock for as long as Python may take to start.
  await tableWorker.start();
  let table!: OwnTable;
  await alone("daily", async () => {
    table = (await tryInPlay(date)) ?? (await deal(request, (await firstTry(date)) !== null));
  });
  return table;
}

const keptPars = () => Object.entries(readSiteStorage<Record<string, number>>("pars") ?? {});

async function par(day: string) {
  const kept = keptPars().find(([date, par]) => date === day && Number.isInteger(par));
  if (kept) return kept[1];
  const found = await thinker.call<number>("deals.par", { day }, PRIORITY.reader);
  writeSiteStorage("pars", Object.fromEntries([...keptPars().slice(1 - PARS_KEPT), [day, found]]));
  return found;
}

export const workerDeals: DealBackend = {
  start: (request) =>
    request.deal.kind === "daily" ? startDaily(request, request.deal.date) : deal(request),
  played: (id, token) => ask("deals.played", id, WHOLE_LOG, { role: roleOf(token) }),
  tryInPlay,
  par,
  async challenges() {
    // The home page asks at once. A game that is started while Python loads goes first.
    await tableWorker.start();
    return tableWorker.call("deals.voyage", {}, PRIORITY.reader);
  },
  goals: (id) => ask("deals.goals", id, NO_LOG),
};

/** Stores whatever a hint marks. Call it before the hint is shown. */
export async function markHint(records: Records, role: number | null) {
  const marks = await tableWorker.call<ProgressEntry[]>("deals.hint_marks", { records, role });
  if (marks.length) await writing((transaction) => addProgress(transaction, marks));
}
