/** The sound and the notification that announce a turn, for those who ask for them. */
import { t } from "../../language/language.svelte";
import { msg } from "../../language/messages";
import { Persisted } from "../../ui/persisted.svelte";

const UNABLE = msg("alert-unable");
const NOTES_HZ = [659.25, 987.77];
const NOTE_GAP_S = 0.13;
const NOTE_LENGTH_S = 0.7;

const soundWanted = new Persisted("turn-sound", false);
const notificationWanted = new Persisted("turn-notification", false);

let audio: AudioContext | undefined;

/** Readies the sound. Call it on a press, since a browser lets no page make a sound before one. */
export function primeSound() {
  if (soundWanted.value) (audio ??= new AudioContext()).resume();
}

function chime() {
  primeSound();
  if (!audio) return;
  for (const [n, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + n * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_LENGTH_S);
  }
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
    if (wanted) chime();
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
    if (this.sound) chime();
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
