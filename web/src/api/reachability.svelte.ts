import { pauseAfter } from "./backoff";
import { upgrade } from "./upgrade.svelte";

/** Whether the server answers. After a request that it did not, it is asked until it does. */
class Reachability {
  lost = $state(false);
  #probing = false;

  async lose() {
    this.lost = true;
    if (this.#probing) return;
    this.#probing = true;
    for (let failures = 0; this.lost; failures++) {
      await pauseAfter(failures);
      // A server that was away may have been upgraded, and one request finds out both.
      if (await upgrade.check()) this.regain();
    }
    this.#probing = false;
  }

  regain() {
    this.lost = false;
  }
}

export const reachability = new Reachability();
