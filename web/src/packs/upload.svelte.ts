import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { PackReport } from "../api/types";
import { text } from "../language/language.svelte";

const MAX_BYTES = 1_000_000;

const refusal = (why: string) => ({ mistakes: [why], warnings: [], text: null, gallery: null });

/** The pack file that someone has chosen, if any, and what the server made of it. */
export class Upload {
  fileName = $state<string | null>(null);
  /** Null until the file has been checked. */
  report = $state.raw<PackReport | null>(null);

  /** Lets a slow answer be dropped once another choice has been made. */
  #choice = 0;

  /** Whether a file is chosen that cannot be played, or not yet. */
  get blocked(): boolean {
    return this.fileName !== null && !this.report?.gallery;
  }

  async open(file: File) {
    const choice = ++this.#choice;
    this.fileName = file.name;
    this.report = null;
    const report = await check(file);
    if (choice === this.#choice) this.report = report;
  }

  clear() {
    this.#choice++;
    this.fileName = this.report = null;
  }
}

async function check(file: File): Promise<PackReport> {
  if (file.size > MAX_BYTES) return refusal("The file is over the limit of 1 MB.");
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal("The file cannot be read.");
  return backend.checkPack(bytes).catch((failure) => refusal(text(explain(failure))));
}
