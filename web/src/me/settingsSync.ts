/** Keeps this browser's settings and its player's the same. */
import type { ChangeMe, Me } from "../api/types";
import { statusOf } from "../backend/errors";
import { readSiteStorage, writeSiteStorage } from "../ui/siteStorage";

export type Values = Record<string, unknown>;

/** The two sides. A setting that `read` leaves out has never been chosen here. */
export interface Sides {
  read(): Values;
  apply(values: Values): Promise<void>;
  get(): Promise<Me>;
  change(changes: ChangeMe): Promise<Me>;
}

/** What all of this browser's tabs know: the latest of each setting, and which are still to send. */
interface Ledger {
  player: string;
  values: Values;
  unsent: string[];
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
const pick = (values: Values, keys: string[]) =>
  Object.fromEntries(keys.map((key) => [key, values[key]]));

/** The name is the player's own, which their clubs show. */
const valuesOf = ({ settings, name }: Me): Values => ({ ...settings, name: name || undefined });

export class SettingsSync {
  readonly #sides: Sides;
  /** This tab's settings when it last looked. Only a difference from these is a change. */
  #seen: Values;
  /** Stands in for storage that the browser forbids. */
  #unstored: Ledger | false = false;

  constructor(sides: Sides) {
    this.#sides = sides;
    this.#seen = sides.read();
  }

  /** The id of the player that this browser was last known to be. */
  get player(): string | null {
    return this.#ledger?.player ?? null;
  }

  /** Notes what has been changed in this tab, and returns whether that gave anything to send. */
  note(): boolean {
    const [before, now, ledger] = [this.#seen, this.#sides.read(), this.#ledger];
    this.#seen = now;
    if (!ledger) return false;
    // What came from the server or from another tab is in the ledger already.
    const changed = Object.keys(now).filter(
      (key) => !same(now[key], before[key]) && !same(now[key], ledger.values[key]),
    );
    if (!changed.length) return false;
    this.#ledger = {
      player: ledger.player,
      values: { ...ledger.values, ...pick(now, changed) },
      unsent: [...new Set([...ledger.unsent, ...changed])],
    };
    return true;
  }

  /** Sends what was changed here, takes up the rest, and returns the player. Calls must take turns. */
  async exchange(): Promise<Me> {
    const was = this.player;
    // Asking comes first, since a change from a device that was signed out would make a player.
    let me = await this.#sides.get();
    this.note();
    if (me.id === null) {
      if (this.player === was) this.forget();
      return me;
    }
    if (me.id !== this.player) this.#ledger = { player: me.id, values: {}, unsent: [] };

    const { values, unsent } = this.#ledger!;
    const theirs = valuesOf(me);
    const lacking = Object.keys(this.#seen).filter((key) => theirs[key] === undefined);
    const sent = { ...pick(this.#seen, lacking), ...pick(values, unsent) };
    me = (await this.#send(sent)) ?? me;

    this.note();
    const ledger = this.#ledger;
    if (ledger?.player !== me.id) return me;
    const newer = ledger.unsent.filter((key) => !same(ledger.values[key], sent[key]));
    const latest = { ...valuesOf(me), ...pick(ledger.values, newer) };
    this.#ledger = { player: ledger.player, values: latest, unsent: newer };
    await this.#sides.apply(latest);
    this.note();
    return me;
  }

  forget() {
    this.#ledger = null;
  }

  /** Returns the changed player, or null if there was nothing that the server would take. */
  async #send({ name, ...settings }: Values) {
    if (!name && !Object.keys(settings).length) return null;
    try {
      // A blank name would leave a gap in their clubs, so the last one stays.
      return await this.#sides.change({ settings, ...(name ? { name: `${name}` } : {}) });
    } catch (error) {
      // It would be refused again, and hold up every later change.
      if (statusOf(error) === 422) return null;
      throw error;
    }
  }

  /** It is read afresh each time, as a tab that slept has not yet heard of others' writes. */
  get #ledger(): Ledger | null {
    const ledger = readSiteStorage<Ledger | false>("player") ?? this.#unstored;
    return ledger && ledger.values && Array.isArray(ledger.unsent) ? ledger : null;
  }

  set #ledger(ledger: Ledger | null) {
    if (!ledger && !this.#ledger) return;
    this.#unstored = ledger ?? false;
    writeSiteStorage("player", this.#unstored);
  }
}
