/** Keeps this device's subscription the same in the browser and on the server. */
import { backend, online } from "../backend";
import { language } from "../language/language.svelte";
import { me } from "../me/me.svelte";
import { Persisted } from "../ui/persisted.svelte";
import { isSubscribed, PushFailure, subscribe, unsubscribe } from "./browserPush";
import { requestFor } from "./subscriptions";

/** What the server was last told, and for which device. */
interface Told {
  device: string;
  endpoint: string;
  language: string;
}

const thisDevice = async () => (await online().player.get()).devices.find((it) => it.this);

export class Pushing {
  /** Whether a subscription was lost, and the browser has failed to make another. */
  broken = $state(false);
  /** False once turned off. Null if it never was on, or if the page's storage has been cleared. */
  readonly #told = new Persisted<Told | false | null>("alerts", null);
  #queue: Promise<unknown> = Promise.resolve();

  get on(): boolean {
    return !!this.#told.value;
  }

  /** Subscribes. The browser must already have given its permission. */
  start() {
    return this.#inTurn(async () => {
      const request = await this.#subscribe(this.broken);
      try {
        await me.introduce();
        await online().player.subscribe(request);
        const { endpoint, language } = request;
        this.#told.value = { device: (await thisDevice())!.id, endpoint, language };
      } catch (error) {
        // The server may have taken it, and only its answer been lost.
        if (!this.on) await this.#stop();
        throw error;
      }
    });
  }

  stop() {
    return this.#inTurn(() => this.#stop());
  }

  /** Mends whatever has changed on either side. Resolves to whether it had to turn alerts off. */
  mend(): Promise<boolean> {
    return this.#inTurn(async () => {
      const told = this.#told.value;
      if (told === false || (!told && !(await isSubscribed()))) return false;
      const device = window.Notification?.permission === "granted" && (await thisDevice());
      // A device that was signed out stays without alerts, even if it has a player again.
      if (!device || (told ? told.device !== device.id : !device.alerts)) {
        await this.#stop();
        return true;
      }
      // The server drops a subscription that the push service calls dead, so that one is no use.
      const request = await this.#subscribe(!device.alerts);
      const { endpoint, language } = request;
      if (!device.alerts || endpoint !== told?.endpoint || language !== told.language) {
        await online().player.subscribe(request);
        this.#told.value = { device: device.id, endpoint, language };
      }
      return false;
    });
  }

  async #subscribe(afresh: boolean) {
    const { push_key } = await backend.facts();
    const { tag } = language;
    try {
      const subscription = await subscribe(push_key!, tag, afresh);
      this.broken = false;
      return { ...requestFor(subscription, tag), language: tag };
    } catch (error) {
      this.broken = this.on && error instanceof PushFailure;
      throw error;
    }
  }

  /** Either side's ending it is enough, so this works with the server out of reach. */
  async #stop() {
    this.#told.value = this.broken = false;
    await Promise.allSettled([unsubscribe(), online().player.unsubscribe()]);
  }

  /** Runs a task after all earlier ones, those of other tabs included. */
  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const locked = async () => (navigator.locks ? navigator.locks.request("alerts", task) : task());
    return (this.#queue = this.#queue.then(locked, locked));
  }
}
