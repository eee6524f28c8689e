import type { Gallery } from "../api/types";
import { backend } from "../backend";
import type { StoredPack } from "../backend/packStore";
import { text } from "../language/language.svelte";
import type { KeptPack } from "../settings/lastGame";
import { shippedChoice, storedChoice, withLatestEdits } from "./chosen";
import { isShipped } from "./shipped";
import { Upload } from "./upload.svelte";

/** The pack in the new-game form: a shipped one, one of the player's own, or else a file. */
export class PackChoice {
  readonly upload = new Upload();
  /** What is chosen unless a file is. */
  listed = $state.raw<KeptPack | null>(null);
  /** The player's own. If they cannot be fetched, the form does without. */
  stored = $state.raw<StoredPack[]>([]);

  constructor(first: KeptPack | null) {
    if (first && !first.id) this.upload.open(new File([first.text], first.fileName));
    else this.listed = first;
    backend.packStore.list().then(
      (packs) => (this.stored = packs),
      () => null,
    );
  }

  get pack(): KeptPack | null {
    const { fileName, report } = this.upload;
    if (fileName === null || !report?.gallery || !report.text) return this.listed;
    return { fileName, name: text(report.gallery.name), text: report.text };
  }

  choose(id: string) {
    const stored = this.stored.find((pack) => pack.id === id);
    this.upload.clear();
    // Its file is fetched as the game is dealt.
    if (stored) this.listed = storedChoice(stored, "");
    else if (isShipped(id)) this.listed = shippedChoice(id);
  }

  async gallery(): Promise<Gallery> {
    const { upload, listed } = this;
    if (upload.report?.gallery) return upload.report.gallery;
    const id = listed?.id ?? "standard";
    if (isShipped(id)) return backend.shippedPack(id);
    return (await backend.editing.edit((await withLatestEdits(listed))!.text, null)).gallery;
  }
}
