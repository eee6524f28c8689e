import { backend } from "../backend";
import type { Token } from "../backend/interface";
import { download } from "../ui/download";

/** Gives the player a table's save, as a file named for the day. */
export async function exportGame(id: string, token: Token) {
  const file = await backend.exportSave(id, token);
  download(file, `black-angel-${new Date().toISOString().slice(0, 10)}.json`);
}
