/** This device's alerts: pushed by the server where that works, and otherwise shown by a tab. */
import { explain } from "../backend/errors";
import { t } from "../language/language.svelte";
import { type Message, msg } from "../language/messages";
import { Persisted } from "../ui/persisted.svelte";
import { isLooking } from "./attention";
import { hasPush, PushFailure } from "./browserPush";
import { findObstacle } from "./obstacles";
import { Pushing } from "./pushing.svelte";

/** Shows a notification, or returns null if the browser refuses. Tabs that share a `tag` show one. */
function notify(title: string, body: string, tag: string) {
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => focus();
    return notification;
  } catch {
    return null;
  }
}

export class DeviceAlerts {
  obstacle = $state(findObstacle());
  /** What a press is waiting for, if anything. */
  awaiting = $state<"permission" | "subscription" | "end" | null>(null);
  /** Why the last press did not have all of its effect. */
  error = $state.raw<Message | null>(null);

  readonly #pushing = new Pushing();
  readonly #byTab = new Persisted("turn-notification", false);
  readonly #hasServer: boolean;
  #presses = 0;

  constructor(hasServer: boolean) {
    this.#hasServer = hasServer;
  }

  get canPush(): boolean {
    return this.#hasServer && hasPush();
  }

  /** Whether alerts arrive with the page closed. */
  get pushed(): boolean {
    return this.#pushing.on && !this.#pushing.broken && !this.obstacle;
  }

  get broken(): boolean {
    return this.#pushing.broken;
  }

  get on(): boolean {
    if (this.awaiting) return this.awaiting !== "end";
    return (this.#pushing.on || this.#byTab.value) && !this.obstacle;
  }

  set on(wanted: boolean) {
    void (wanted ? this.turnOn() : this.turnOff());
  }

  /** Turns on the best alerts that this browser has. Call it on a press, as it asks permission. */
  async turnOn() {
    const press = this.#begin("permission");
    const permission = await Notification.requestPermission();
    if (press !== this.#presses) return;
    this.obstacle = findObstacle();
    let error = this.obstacle ? null : msg("alerts-not-allowed");
    if (permission === "granted") {
      this.awaiting = "subscription";
      error = this.canPush ? await this.#startPushing() : null;
      if (press !== this.#presses) return;
      if (!this.#pushing.on && !this.#byTab.value) this.#byTab.value = this.tryInTab();
      if (!this.canPush && !this.#byTab.value) this.obstacle = "unable";
    }
    this.error = error;
    this.awaiting = null;
  }

  async turnOff() {
    const subscribing = this.awaiting === "subscription" && this.canPush;
    const press = this.#begin("end");
    this.#byTab.value = false;
    if (this.#pushing.on || subscribing) await this.#pushing.stop();
    if (press === this.#presses) this.awaiting = null;
  }

  /** Catches up with the browser's settings and the server. What fails is tried at the next call. */
  async refresh() {
    this.obstacle = findObstacle();
    if (!this.awaiting && window.Notification?.permission === "default") this.#byTab.value = false;
    if (this.canPush && (await this.#pushing.mend().catch(() => false))) this.#byTab.value = false;
  }

  /** Shows a trial notification from this tab, and returns whether the browser let it. */
  tryInTab(): boolean {
    return !!notify("Black Angel", t("alert-trial"), "trial");
  }

  /** Shows a turn's notification from this tab, unless it is not wanted or a push will bring it. */
  showInTab(title: string, body: string, table: string) {
    const wanted = (this.#byTab.value || this.broken) && !this.obstacle;
    if (!wanted || document.hasFocus() || (this.pushed && !isLooking())) return null;
    return notify(title, body, table);
  }

  /** Returns why it failed, or null. */
  async #startPushing() {
    try {
      await this.#pushing.start();
      return null;
    } catch (error) {
      return error instanceof PushFailure ? msg("alerts-service-failed") : explain(error);
    }
  }

  #begin(awaiting: "permission" | "end") {
    this.awaiting = awaiting;
    this.error = null;
    return ++this.#presses;
  }
}
