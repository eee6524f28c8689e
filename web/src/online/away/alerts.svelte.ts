/** The sound and the notification that announce a turn, for those who ask for them. */
import { t } from "../../language/language.svelte";
import { msg } from "../../language/messages";
import { ring, wake } from "../../sound/speaker";
import { Persisted } from "../../ui/persisted.svelte";

const UNABLE = msg("alert-unable");

const soundWanted = new Persisted("turn-sound", false);
const notificationWanted = new Persisted("turn-notification", false);

/** Readies the sound. Call it on a press, since a browser lets no page make a sound before one. */
export function primeSound() {
  if (soundWanted.value) wake();
}

/**
 * Shows a notification, or returns null if the browser refuses. Tabs that share a `tag` show one.
 */
function notify(title: string, body: string, tag: string) {
  try {
    const notification = new Notification(title, { body, tag });
    notification.onclick = () => focus();
    return notification;
  } catch {
    return null;
  }
}

function obstacle() {
  if (!isSecureContext) return msg("alert-insecure");
  if (!("Notification" in window)) return UNABLE;
  if (Notification.permission === "denied") return msg("alert-blocked");
  return null;
}

class Alerts {
  /** Why there can be no notification, if there cannot. */
  obstacle = $state.raw(obstacle());

  get sound(): boolean {
    return soundWanted.value;
  }

  set sound(wanted: boolean) {
    soundWanted.value = wanted;
    if (wanted) ring("turn");
  }

  get notification(): boolean {
    return notificationWanted.value && !this.obstacle;
  }

  set notification(wanted: boolean) {
    notificationWanted.value = wanted;
    if (wanted) this.#askLeave();
  }

  /** Announces a turn, and returns the function that withdraws the notification. */
  announce(title: string, body: string, tag: string) {
    if (this.sound) ring("turn");
    const shown = this.notification && !document.hasFocus() ? notify(title, body, tag) : null;
    return () => shown?.close();
  }

  async #askLeave() {
    const granted = (await Notification.requestPermission()) === "granted";
    const shown = granted && notify("Black Angel", t("alert-trial"), "trial");
    notificationWanted.value = !!shown;
    this.obstacle = granted && !shown ? UNABLE : obstacle();
  }
}

export const alerts = new Alerts();
