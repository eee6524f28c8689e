import { backend } from "../backend";
import { explain } from "../backend/errors";
import type { PackReport } from "../api/types";
import { type Message, msg } from "../language/messages";

const MAX_BYTES = 1_000_000;

const refusal = (why: Message) => ({ mistakes: [why], warnings: [], text: null, gallery: null });

/** A check's report, or the page's own on a file that it could not have checked. */
type Report = Omit<PackReport, "mistakes"> & { mistakes: Message[] };

/** The pack file that someone has chosen, if any, and what the server made of it. */
export class Upload {
  fileName = $state<string | null>(null);
  /** Null until the file has been checked. */
  report = $state.raw<Report | null>(null);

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

async function check(file: File): Promise<Report> {
  if (file.size > MAX_BYTES) return refusal(msg("upload-too-large"));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal(msg("upload-unreadable"));
  return backend.checkPack(bytes).catch((failure) => refusal(explain(failure)));
}
