/** Adding a table, and asking about one. */
import { commit } from "./commits";
import { ownTable } from "./listing";
import type { Write } from "./records";
import { status } from "./status.svelte";
import { read } from "./store";
import { tableWorker } from "./workers";

export const own = async (id: string) => ownTable((await read(id)).table);

/** Asks Python about a table, whose log it is given from version `since`. */
export const ask = async <T>(name: string, id: string, since: number | null, fields: object = {}) =>
  tableWorker.call<T>(name, { records: await read(id, since), ...fields });

/** Asks the browser to keep the games. Firefox asks the player, so wait until there is one. */
export function askToPersist() {
  navigator.storage?.persist().then(
    (granted) => (status.persistent = granted),
    () => null,
  );
}

/** Stores the table that Python makes, and returns it. */
export async function add(make: () => Promise<Write[]>) {
  const { writes } = await commit(async () => ({ writes: await make() }));
  askToPersist();
  return own(writes[0].table.id);
}
