/** The player's packs, in IndexedDB. Python checks a file before it is stored. */
import { msg } from "../../language/messages";
import { refusal } from "../errors";
import type { PackStore, StoredPack } from "../packStore";
import { reading, type Transaction, writing } from "./database";
import type { PackRecord } from "./records";
import { askToPersist } from "./tables";
import { tableWorker } from "./workers";

type Summary = Pick<StoredPack, "name" | "entered" | "faces">;

const summaryOf = (file: string) => tableWorker.call<Summary>("stored_packs.summary", { file });

const now = () => new Date().toISOString();

const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

function listed({ id, version, name, entered, faces, changed }: PackRecord): StoredPack {
  return { id, version, name, entered, faces, changed };
}

function found(pack: PackRecord | undefined) {
  if (!pack) throw refusal(404, msg("refusal-no-pack"));
  return pack;
}

export const workerPackStore: PackStore = {
  async list() {
    const packs = await reading((transaction) => transaction.objectStore("packs").getAll());
    return packs.map(listed).sort((a, b) => Date.parse(b.changed) - Date.parse(a.changed));
  },
  read: async (id) =>
    found(await reading((transaction) => transaction.objectStore("packs").get(id))),
  async add(file) {
    const pack = { ...(await summaryOf(file)), id: newId(), version: 1, changed: now(), file };
    await writing((transaction) => transaction.objectStore("packs").add(pack));
    askToPersist();
    return listed(pack);
  },
  async write(id, version, file) {
    const summary = await summaryOf(file);
    // One transaction reads and writes, so of two tabs at one version, the second is refused.
    return writing(async (transaction) => {
      const packs = transaction.objectStore("packs");
      const stored = found(await packs.get(id));
      if (stored.file === file) return listed(stored);
      if (stored.version !== version) throw refusal(409, msg("refusal-pack-changed"));
      const pack = { ...summary, id, version: version + 1, changed: now(), file };
      await packs.put(pack);
      return listed(pack);
    });
  },
  remove: (id) => writing((transaction) => transaction.objectStore("packs").delete(id)),
};

/** Adds each pack whose file is not here, beside any that has its id. Returns how many it added. */
export async function addPacks(transaction: Transaction<"readwrite">, packs: PackRecord[]) {
  const store = transaction.objectStore("packs");
  const files = new Set((await store.getAll()).map(({ file }) => file));
  const lacking = packs.filter(({ file }) => !files.has(file));
  for (const pack of lacking)
    await store.add((await store.count(pack.id)) ? { ...pack, id: newId() } : pack);
  return lacking.length;
}
