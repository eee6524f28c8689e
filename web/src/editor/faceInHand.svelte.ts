import type { Colour } from "../api/types";
import { backend } from "../backend";
import type { FacePreview } from "../backend/editing";
import { explain } from "../backend/errors";
import type { Message } from "../language/messages";
import { type Form, isSame } from "./forms";

export interface Stage<F = Form> {
  form: F;
  /** The keys of the parts that the owner has touched. */
  touched: string[];
}

type Place = { colour: Colour; actions: string[] };

/** A face while it is being built: its form, each tap to undo, and what the checker makes of it. */
export class FaceInHand<F extends Form = Form> {
  /** The last answer that had no mistakes, so that the picture stays through a slip. */
  shown = $state.raw<FacePreview | null>(null);
  mistakes = $state.raw<Message[]>([]);
  /** Why the last check got no answer. */
  error = $state.raw<Message | null>(null);

  #stages: Stage<F>[];
  #typed: Stage<F> | null = null;
  #checking: Promise<void> | null = null;
  readonly #isOurs: boolean;
  readonly #place: Place;

  /** `left` is how the face was last left, if that was without saving it. */
  constructor(form: F, isOurs: boolean, place: Place, left?: Stage<F>) {
    this.#stages = $state.raw([{ form, touched: [] }, ...(left ? [left] : [])]);
    this.#isOurs = isOurs;
    this.#place = place;
    this.check();
  }

  get #stage() {
    return this.#stages.at(-1)!;
  }

  get form(): F {
    return this.#stage.form;
  }

  get canUndo(): boolean {
    return this.#stages.length > 1;
  }

  /** The face as it is now, if that differs from the saved one. */
  get unsaved(): Stage<F> | undefined {
    return isSame(this.form, this.#stages[0].form) ? undefined : this.#stage;
  }

  /** Returns whether a part still shows our design, which the first tap on it replaces. */
  isFaint(key: string): boolean {
    const { touched } = this.#stage;
    return this.#isOurs && !touched.includes(key) && !touched.includes("all");
  }

  /** Changes a copy of the form, as one step to undo. `keys` name the parts that it touches. */
  change(alter: (form: F) => void, ...keys: string[]) {
    const form = structuredClone(this.form);
    alter(form);
    const { touched } = this.#stage;
    const stage = { form, touched: [...touched, ...keys.filter((key) => !touched.includes(key))] };
    if (isSame(stage, this.#stage)) return;
    this.#stages = [...this.#stages, stage];
    this.check();
  }

  /** Changes the form as `change` does, but a run of typing in one field is one step to undo. */
  type(alter: (form: F) => void, key: string) {
    const isRun = this.#typed === this.#stage;
    this.change(alter, key);
    if (isRun && this.#typed !== this.#stage) this.#stages = this.#stages.toSpliced(-2, 1);
    this.#typed = this.#stage;
  }

  paste(copied: F) {
    this.change((form) => Object.assign(form, structuredClone(copied)), "all");
  }

  undo() {
    if (!this.canUndo) return;
    this.#stages = this.#stages.slice(0, -1);
    this.check();
  }

  /** Resolves once the form as it then is has been checked. Quick taps share one request. */
  check(): Promise<void> {
    return (this.#checking ??= this.#checkUntilCurrent());
  }

  /** Resolves once no check is under way. */
  async settled() {
    await this.#checking;
  }

  async #checkUntilCurrent() {
    for (let asked: F | null = null; asked !== this.form;) {
      asked = this.form;
      try {
        const preview = await backend.editing.preview({ form: asked, ...this.#place });
        [this.mistakes, this.error] = [preview.mistakes, null];
        if (!preview.mistakes.length) this.shown = preview;
      } catch (failure) {
        [this.mistakes, this.error] = [[], explain(failure)];
      }
    }
    this.#checking = null;
  }
}
