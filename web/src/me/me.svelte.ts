import type { ChangeMe, Me } from "../api/types";
import { backend, online } from "../backend";
import { applySettings, forgetPerson, portableSettings } from "../settings/portable.svelte";
import { deviceLabel } from "./deviceLabel";
import { SettingsSync } from "./settingsSync";

/** Changes that follow each other closely are sent together. */
const SETTLE_MS = 500;

const server = () => online().player;

async function change(changes: ChangeMe) {
  const name = changes.name?.slice(0, (await backend.facts()).name_length);
  return server().change({ ...changes, name });
}

/** The player whose device this browser is. All of it needs a server. */
class Player {
  /** Null until the server has answered. */
  current = $state.raw<Me | null>(null);
  /** Whether this page has seen its device signed out, or its player deleted. */
  signedOut = $state(false);

  readonly #sync = new SettingsSync({
    read: portableSettings,
    apply: applySettings,
    get: () => server().get(),
    change,
  });
  #queue: Promise<unknown> = Promise.resolve();

  /** Has the settings follow the player from now on. */
  start() {
    // What fails is still in the ledger, and goes with the next exchange.
    const catchUp = () => void this.refresh().catch(() => {});
    const wake = () => {
      this.#sync.note();
      if (!document.hidden && (this.#sync.player || this.current?.id)) catchUp();
    };
    let timer: number | undefined;
    $effect.root(() => {
      $effect(() => {
        if (!this.#sync.note()) return;
        clearTimeout(timer);
        timer = setTimeout(catchUp, SETTLE_MS);
      });
    });
    addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    catchUp();
  }

  /** Asks the server who this is, and exchanges settings with it. */
  refresh() {
    return this.#inTurn(() => this.#exchange());
  }

  /** Has the server know this player, with their name, their settings and this device's label. */
  introduce() {
    return this.#perform(() => server().change({ device: deviceLabel() }));
  }

  makeLink(replace: boolean) {
    return this.#perform(() => server().makeLink(replace));
  }

  /** Makes this browser a device of the link's player, whose settings it takes. */
  join(key: string) {
    return this.#perform(() => server().join(key));
  }

  signOut(device: string) {
    return this.#perform(async () => {
      await server().signOut(device);
      const devices = this.current!.devices.filter(({ id }) => id !== device);
      return devices.some((other) => other.this) ? { ...this.current!, devices } : this.#leave();
    });
  }

  erase() {
    return this.#perform(async () => {
      await server().erase();
      return this.#leave();
    });
  }

  /** Makes a change, which counts as done even if the exchange after it fails. */
  #perform(task: () => Promise<Me>) {
    return this.#inTurn(async () => {
      this.current = await task();
      await this.#exchange().catch(() => {});
    });
  }

  async #exchange() {
    const was = this.#sync.player;
    let now = await this.#sync.exchange();
    if (now.devices.some((device) => device.this && !device.label))
      now = await server().change({ device: deviceLabel() });
    if (was && !this.#sync.player) this.#leave();
    this.signedOut = !now.id && (this.signedOut || !!this.current?.id);
    this.current = now;
  }

  /** Clears what this browser knew of its player, and returns the nobody that it now is. */
  #leave(): Me {
    this.#sync.forget();
    forgetPerson();
    this.signedOut = true;
    return { id: null, name: "", settings: {}, has_link: false, link: null, devices: [] };
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task, task));
  }
}

export const me = new Player();
