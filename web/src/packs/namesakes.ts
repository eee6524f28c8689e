import type { StoredPack } from "../backend/packStore";
import { t } from "../language/language.svelte";
import { clockTime } from "../ui/times";

/** Returns how far a pack has come and when it changed, if another of `all` has its name. */
export function distinction(pack: StoredPack, all: StoredPack[]): string | null {
  if (!all.some(({ id, name }) => name === pack.name && id !== pack.id)) return null;
  const { entered: n, faces, changed } = pack;
  return `${t("editor-entered", { n, faces })} · ${clockTime(changed)}`;
}
