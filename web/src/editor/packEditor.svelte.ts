import { backend } from "../backend";
import type { FaceEdit, OpenedPack } from "../backend/editing";
import { DATABASE_AWAY, explain, NO_ANSWER, reasonOf, statusOf } from "../backend/errors";
import type { StoredPack } from "../backend/packStore";
import { pauseAfter } from "../backend/retries";
import type { Message } from "../language/messages";
import { readTabStorage, writeTabStorage } from "../ui/tabStorage";
import { type Form, type FormOf, isSame, NAME } from "./forms";
import { sharingWith } from "./sharing";
import { Unfinished } from "./unfinished.svelte";

const MOST_UNDONE = 200;
const [GONE, STALE, REFUSED] = [404, 409, 422];

/** Each edit says what a face is to be, so it does no harm twice, or on another device's version. */
interface Edits {
  /** Those that are not stored yet. */
  pending: FaceEdit[];
  undo: FaceEdit[];
  redo: FaceEdit[];
}

const NO_EDITS: Edits = { pending: [], undo: [], redo: [] };

const keyOf = (id: string) => `pack-edits:${id}`;

/** Returns whether this tab has edits of a pack that a reload found not stored yet. */
export const hasPendingEdits = (id: string) => !!readTabStorage<Edits>(keyOf(id))?.pending.length;

const willPass = (failure: unknown) =>
  [NO_ANSWER, DATABASE_AWAY].includes(statusOf(failure) ?? -1) ||
  reasonOf(explain(failure)) === "refusal-rate";

export interface Keeper {
  add(file: string, name: string): Promise<StoredPack>;
  /** Hears of each version that is stored. */
  stored(pack: StoredPack, file: string): void;
}

/** An owner's pack, whose edits are stored in the background, in order. */
export class PackEditor {
  opened: OpenedPack;
  /** Null until the first edit of a new pack is stored. */
  stored: StoredPack | null;
  /** The pack's id, or until it has one, the name of the shipped pack that it copies. */
  id: string;
  /** The face that the last Undo or Redo changed. */
  restored = $state.raw<{ id: string; undone: boolean } | null>(null);
  readonly unfinished: Unfinished;

  #edits: Edits;
  #trouble = $state.raw<Message | null>(null);
  #refusal = $state.raw<Message | null>(null);
  #saving: Promise<void> | null = null;
  readonly #keeper: Keeper;

  constructor(id: string, opened: OpenedPack, stored: StoredPack | null, keeper: Keeper) {
    this.id = id;
    this.opened = $state.raw(opened);
    this.stored = $state.raw(stored);
    this.unfinished = new Unfinished(id);
    this.#keeper = keeper;
    this.#edits = $state.raw(readTabStorage<Edits>(keyOf(id)) ?? NO_EDITS);
    this.save();
  }

  static async open(id: string, keeper: Keeper) {
    const { file, ...stored } = await backend.packStore.read(id);
    return new PackEditor(id, await backend.editing.edit(file, null), stored, keeper);
  }

  /** Why an edit is not stored. */
  get error(): Message | null {
    return (this.isSaved ? null : this.#trouble) ?? this.#refusal;
  }

  /** Whether there is nothing here but a copy that was made in case it would be edited. */
  get isUntouched(): boolean {
    return !this.stored && this.isSaved && !this.error;
  }

  /** The ids of the faces, in the gallery's order. */
  get ids(): string[] {
    return Object.keys(this.opened.forms).filter((id) => id !== NAME);
  }

  get entered(): number {
    return this.ids.filter((id) => !this.face(id).ours).length;
  }

  get isSaved(): boolean {
    return !this.#edits.pending.length;
  }

  get canUndo(): boolean {
    return this.#edits.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.#edits.redo.length > 0;
  }

  /** Returns a face as it will be once every edit is stored. */
  face(id: string): FaceEdit {
    const { forms, ours } = this.opened;
    const pending = this.#edits.pending.findLast((edit) => edit.id === id);
    return pending ?? { id, form: forms[id], ours: ours.includes(id) };
  }

  /** Returns the next face that is still ours. With none left, it is the face after this one. */
  after(id: string | null): string | undefined {
    const { ids } = this;
    const next = id === null ? 0 : ids.indexOf(id) + 1;
    const around = [...ids.slice(next), ...ids.slice(0, Math.max(next - 1, 0))];
    return around.find((other) => this.face(other).ours) ?? ids.at(next);
  }

  enter(id: string, form: Form) {
    this.unfinished.set(id);
    const [edit, before] = [{ id, form, ours: false }, this.face(id)];
    if (isSame(edit, before) && this.stored) return;
    this.restored = null;
    this.#apply(edit, { undo: [...this.#edits.undo, before].slice(-MOST_UNDONE), redo: [] });
  }

  undo() {
    const { undo, redo } = this.#edits;
    const edit = undo.at(-1);
    if (!edit) return;
    this.restored = { id: edit.id, undone: true };
    this.#apply(edit, { undo: undo.slice(0, -1), redo: [...redo, this.face(edit.id)] });
  }

  redo() {
    const { undo, redo } = this.#edits;
    const edit = redo.at(-1);
    if (!edit) return;
    this.restored = { id: edit.id, undone: false };
    this.#apply(edit, { undo: [...undo, this.face(edit.id)], redo: redo.slice(0, -1) });
  }

  #apply(edit: FaceEdit, history: Omit<Edits, "pending">) {
    this.#refusal = null;
    this.#keep({ ...history, pending: [...this.#edits.pending, edit] });
    this.save();
  }

  #keep(edits: Edits) {
    this.#edits = edits;
    writeTabStorage(keyOf(this.id), edits);
  }

  /** Stores the pending edits. It waits out what will pass, and stops at anything else. */
  save(): Promise<void> {
    if (this.isSaved) return Promise.resolve();
    return (this.#saving ??= this.#saveAll().finally(() => (this.#saving = null)));
  }

  async #saveAll() {
    for (let failures = 0; !this.isSaved;) {
      const [edit] = this.#edits.pending;
      try {
        await this.#store(edit);
        [this.#trouble, failures] = [null, 0];
      } catch (failure) {
        if (statusOf(failure) === REFUSED) this.#refuse(edit, explain(failure));
        else {
          this.#trouble = explain(failure);
          if (!willPass(failure)) return;
          await pauseAfter(failures++);
        }
      }
    }
  }

  /** Drops an edit that could not be checked as it was made. The `reason` names its face. */
  #refuse({ id }: FaceEdit, reason: Message) {
    const { pending, undo, redo } = this.#edits;
    const step = undo.findLastIndex((edit) => edit.id === id);
    this.#keep({ pending: pending.slice(1), undo: undo.filter((_, n) => n !== step), redo });
    [this.#trouble, this.#refusal] = [null, reason];
  }

  async #store(edit: FaceEdit) {
    const { stored } = this;
    const opened = await backend.editing.edit(this.opened.file, edit);
    const { name } = opened.forms[NAME] as FormOf<"name">;
    try {
      const written = stored
        ? await backend.packStore.write(stored.id, stored.version, opened.file)
        : await this.#keeper.add(opened.file, name);
      this.#show(opened, written);
      this.#keep({ ...this.#edits, pending: this.#edits.pending.slice(1) });
    } catch (failure) {
      // Deleted elsewhere, it is stored anew, since the owner is still at work on it.
      if (stored && statusOf(failure) === GONE) this.stored = null;
      else if (stored && statusOf(failure) === STALE) await this.#read(stored);
      else throw failure;
    }
  }

  /** Returns the pack's file with every edit, even if they cannot be stored. */
  async file(): Promise<string> {
    let { file } = this.opened;
    for (const edit of this.#edits.pending) ({ file } = await backend.editing.edit(file, edit));
    return file;
  }

  /** Takes up what another tab or device has stored. */
  async catchUp() {
    if (this.stored && this.isSaved) await this.#read(this.stored).catch(() => null);
  }

  async #read(known: StoredPack) {
    const { file, ...stored } = await backend.packStore.read(known.id);
    if (stored.version === known.version) return;
    const opened = await backend.editing.edit(file, null);
    if (this.stored === known) this.#show(opened, stored);
  }

  #show(opened: OpenedPack, stored: StoredPack) {
    this.opened = { ...opened, gallery: sharingWith(this.opened.gallery, opened.gallery) };
    if (stored.id !== this.id) {
      writeTabStorage(keyOf(this.id), null);
      this.unfinished.moveTo(stored.id);
    }
    [this.id, this.stored] = [stored.id, stored];
    this.#keeper.stored(stored, opened.file);
  }

  /** Drops what is not stored yet, as it would bring back a pack that is being deleted. */
  async discardEdits() {
    this.#keep(NO_EDITS);
    for (const id of this.unfinished.ids) this.unfinished.set(id);
    await this.#saving;
  }
}
