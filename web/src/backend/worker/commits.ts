/** The one path by which a change is stored, and then told to every tab. */
import type { TableState } from "../../api/types";
import { msg } from "../../language/messages";
import { refusal } from "../errors";
import type { Token } from "../interface";
import { upgrade } from "../upgrade.svelte";
import type { Records, Write } from "./records";
import { write } from "./store";

const MOST_TRIES = 20;

/** Says that a table has changed. A move comes with all that is needed to show its scenes. */
export interface News {
  id: string;
  move?: { records: Records; before: string };
  /** The table as whoever changed it is shown it. */
  shown?: { token: Token; state: TableState };
}

/** A change's `writes`, with the records that were `read` to decide it. */
export interface Decision {
  writes: Write[];
  read?: Records;
  shown?: News["shown"];
}

const listeners = new Set<(news: News, here: boolean) => void>();
const otherTabs = new BroadcastChannel("black-angel");

otherTabs.onmessage = ({ data }) => listeners.forEach((hear) => hear(data, false));

/** Tells the listener of every change, and whether it was made `here`. Returns how to stop. */
export function onNews(listener: (news: News, here: boolean) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function publish(news: News) {
  listeners.forEach((hear) => hear(news, true));
  otherTabs.postMessage({ ...news, shown: undefined });
}

/** Stores and publishes what `decide` gives. It is asked again if another change was first. */
export async function commit<D extends Decision>(decide: () => Promise<D>): Promise<D> {
  const release = upgrade.postponeWhile(() => true);
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const decision = await decide();
      if (!(await write(decision.writes))) continue;
      for (const stored of decision.writes) publish(newsOf(stored, decision));
      return decision;
    }
    throw refusal(503, msg("refusal-changing-fast"));
  } finally {
    release();
  }
}

function newsOf({ table, entries }: Write, { read, shown }: Decision): News {
  if (read?.table.id !== table.id || table.played <= read.table.played)
    return { id: table.id, shown };
  const records = { table: { ...read.table, ...table }, setup: read.setup, entries };
  return { id: table.id, shown, move: { records, before: read.table.snapshot } };
}
