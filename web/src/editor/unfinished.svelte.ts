import { readTabStorage, writeTabStorage } from "../ui/tabStorage";
import type { Stage } from "./faceInHand.svelte";

type Stages = Record<string, Stage | undefined>;

const keyOf = (pack: string) => `pack-unfinished:${pack}`;

/** A pack's faces that were changed, and neither saved nor cancelled. They outlast a reload. */
export class Unfinished {
  #pack: string;
  #stages: Stages;

  constructor(pack: string) {
    this.#pack = pack;
    this.#stages = $state.raw(readTabStorage<Stages>(keyOf(pack)) ?? {});
  }

  get ids(): string[] {
    return Object.keys(this.#stages).filter((id) => this.#stages[id]);
  }

  get(id: string): Stage | undefined {
    return this.#stages[id];
  }

  /** With no `stage`, the face is forgotten. */
  set(id: string, stage?: Stage) {
    if (stage === this.#stages[id]) return;
    this.#stages = { ...this.#stages, [id]: stage };
    writeTabStorage(keyOf(this.#pack), this.#stages);
  }

  /** Follows a pack that has been given a new id. */
  moveTo(pack: string) {
    writeTabStorage(keyOf(this.#pack), null);
    this.#pack = pack;
    writeTabStorage(keyOf(pack), this.#stages);
  }
}
