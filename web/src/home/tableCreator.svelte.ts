import { backend } from "../backend";
import { withLatestEdits } from "../packs/chosen";
import { type KeptPack, lastGame, requestFor, type Setup } from "../settings/lastGame";
import { AsyncAction } from "../ui/asyncAction.svelte";
import { createTable } from "../online/create.svelte";

/** Makes a table for one part of the page, which shows why if that fails. */
export class TableCreator extends AsyncAction {
  /** True while the new table's page loads, so that a second click does not make another table. */
  #leaving = $state(false);

  constructor() {
    super();
    // The back button may bring this page back as it was left.
    addEventListener("pageshow", () => (this.#leaving = false));
  }

  get starting(): boolean {
    return this.busy || this.#leaving;
  }

  start(make: Parameters<typeof createTable>[0]) {
    if (!this.starting) this.run(async () => (this.#leaving = await createTable(make)));
  }

  /** Deals a new game, and remembers it as the last. */
  deal(setup: Setup, chosen: KeptPack | null, name?: string) {
    this.start(async (passphrase) => {
      const pack = await withLatestEdits(chosen);
      const table = await backend.create({ ...requestFor(setup, pack, name), passphrase });
      lastGame.setup = setup;
      lastGame.pack = pack;
      return table;
    });
  }
}
