/** A pack that has been chosen for new games. */
import { backend } from "../backend";
import type { ShippedName } from "../backend/editing";
import { statusOf } from "../backend/errors";
import type { StoredPack } from "../backend/packStore";
import { type Message, verbatim } from "../language/messages";
import type { KeptPack } from "../settings/lastGame";
import { isShipped, SHIPPED } from "./shipped";

/** Returns a shipped pack as it is kept. A table is asked for with its name in place of a file. */
export const shippedChoice = (id: ShippedName): KeptPack | null =>
  id === "standard" ? null : { id, fileName: "", name: id, text: id };

export const storedChoice = ({ id, name }: StoredPack, text: string): KeptPack => ({
  id,
  fileName: "",
  name,
  text,
});

export const nameOfPack = ({ id, name }: KeptPack): Message =>
  isShipped(id) ? SHIPPED[id].name : verbatim(name);

/** Returns the pack with any edits since it was chosen. One that has been deleted plays as it was. */
export async function withLatestEdits(pack: KeptPack | null): Promise<KeptPack | null> {
  if (!pack?.id || isShipped(pack.id)) return pack;
  try {
    const stored = await backend.packStore.read(pack.id);
    return storedChoice(stored, stored.file);
  } catch (failure) {
    if (statusOf(failure) === 404 && pack.text) return pack;
    throw failure;
  }
}
