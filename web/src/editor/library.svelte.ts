import { addresses } from "../addresses";
import type { Gallery } from "../api/types";
import { backend } from "../backend";
import type { ShippedName } from "../backend/editing";
import { RequestError } from "../backend/errors";
import type { StoredPack } from "../backend/packStore";
import { t, text } from "../language/language.svelte";
import { msg } from "../language/messages";
import { withPassphrase } from "../online/create.svelte";
import { storedChoice } from "../packs/chosen";
import { isShipped, SHIPPED_NAMES } from "../packs/shipped";
import { lastGame } from "../settings/lastGame";
import { replaceAddress } from "../ui/history";
import { hasPendingEdits, type Keeper, PackEditor } from "./packEditor.svelte";
import { Unfinished } from "./unfinished.svelte";

/** The shipped packs and the player's own, of which one is shown. */
export class Library {
  stored = $state.raw<StoredPack[]>([]);
  /** The shipped pack that is shown, or that was until a copy of it was edited. */
  shipped = $state.raw<{ name: ShippedName; gallery: Gallery } | null>(null);
  /** With a shipped pack shown, it holds a copy, which is stored only if it is edited. */
  editor = $state.raw<PackEditor | null>(null);

  /** All that were opened, as each goes on storing its edits. */
  #editors: PackEditor[] = [];
  #choice = 0;
  #left = false;

  /** The editor of the pack that is shown, if that is the player's own. */
  get own(): PackEditor | null {
    const { editor } = this;
    return editor && !(this.shipped && editor.isUntouched) ? editor : null;
  }

  get id(): string | undefined {
    return this.own?.stored?.id ?? this.own?.id ?? this.shipped?.name;
  }

  get gallery(): Gallery | undefined {
    return this.own?.opened.gallery ?? this.shipped?.gallery;
  }

  get isSaved(): boolean {
    return this.#editors.every(({ isSaved }) => isSaved);
  }

  /** Whether closing the tab would lose anything. */
  get hasWorkInHand(): boolean {
    return !this.isSaved || this.#editors.some(({ unfinished }) => unfinished.ids.length);
  }

  /** Shows the pack that is `wanted`, or else the one last worked on. Failing that, the standard. */
  async start(wanted: string | null) {
    try {
      this.stored = await backend.packStore.list();
      const id = wanted ?? SHIPPED_NAMES.find(hasPendingEdits) ?? this.stored.at(0)?.id;
      if (id) await this.show(id);
    } finally {
      if (!this.gallery) await this.#show("standard");
    }
  }

  /** Stops following the pack in the page's address, which is now another page's. */
  leave() {
    this.#left = true;
  }

  async show(id: string) {
    await this.#show(id);
    this.#noteAddress();
  }

  async #show(id: string) {
    const choice = ++this.#choice;
    const shipped = isShipped(id) ? { name: id, gallery: await backend.shippedPack(id) } : null;
    // A copy that could not be stored stands in for its shipped pack, so that it is not lost.
    const known = this.#editors.find((editor) => editor.id === id);
    await known?.catchUp();
    const editor = known ?? (shipped ? null : this.#added(await PackEditor.open(id, this.#keeper)));
    if (choice !== this.#choice) return;
    [this.shipped, this.editor] = [shipped, editor];
    if (hasPendingEdits(id) || new Unfinished(id).ids.length) await this.editable();
  }

  #noteAddress() {
    if (this.id && !this.#left) replaceAddress(addresses.pack(this.id) + location.hash);
  }

  #added(editor: PackEditor) {
    this.#editors.push(editor);
    return editor;
  }

  /** Returns the editor for what is shown. For a shipped pack, it is of a copy. */
  async editable(): Promise<PackEditor | null> {
    const { shipped } = this;
    if (this.editor || !shipped) return this.editor;
    const names = shipped.gallery.missions.map(({ id, name }) => [id, text(name)]);
    const copy = await backend.editing.copy({
      shipped: shipped.name,
      name: this.#unusedName(),
      mission_names: Object.fromEntries(names),
    });
    if (this.shipped !== shipped) return null;
    return (this.editor ??= this.#added(new PackEditor(shipped.name, copy, null, this.#keeper)));
  }

  #unusedName() {
    for (let n = 1; ; n++) {
      const name = t("editor-new-name", { n });
      if (!this.stored.some((pack) => pack.name === name)) return name;
    }
  }

  /** Stores a checked file as one of the player's packs, and shows it. */
  async import(file: string, name: string) {
    const stored = await this.#add(file, name);
    this.#list(stored);
    await this.show(stored.id);
  }

  /** Stores a pack, unless it is stored already, as it is if only the answer was lost. */
  async #add(file: string, name: string) {
    const { packStore } = backend;
    for (const namesake of (await packStore.list()).filter((pack) => pack.name === name))
      if ((await packStore.read(namesake.id)).file === file) return namesake;
    const added = await withPassphrase(
      (word) => packStore.add(file, word),
      msg("editor-passphrase"),
    );
    if (!added) throw new RequestError(401, msg("editor-needs-passphrase"));
    return added;
  }

  #list(stored: StoredPack) {
    const at = this.stored.findIndex(({ id }) => id === stored.id);
    this.stored = at < 0 ? [stored, ...this.stored] : this.stored.with(at, stored);
  }

  readonly #keeper: Keeper = {
    add: (file, name) => this.#add(file, name),
    stored: (pack, file) => {
      const isNew = !this.stored.some(({ id }) => id === pack.id);
      this.#list(pack);
      if (lastGame.pack?.id === pack.id) lastGame.pack = storedChoice(pack, file);
      if (isNew) this.#noteAddress();
    },
  };

  async remove(editor: PackEditor) {
    await editor.discardEdits();
    const id = editor.stored?.id;
    if (id) await backend.packStore.remove(id);
    if (id && lastGame.pack?.id === id) lastGame.pack = null;
    this.#editors = this.#editors.filter((other) => other !== editor);
    this.stored = this.stored.filter((pack) => pack.id !== id);
    await this.show(this.stored.at(0)?.id ?? "standard");
  }

  /** Takes up what other tabs and devices have stored. */
  async catchUp() {
    await this.own?.catchUp();
    this.stored = await backend.packStore.list().catch(() => this.stored);
  }
}
