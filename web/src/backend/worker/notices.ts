/** Notices for the people at a table. The site has no chat, so they are shown and never stored. */
import type { Message } from "../../language/messages";

/** A bot may fail at every move, so the same notice is not given again for so long. */
const QUIET_MS = 10 * 60_000;

type Hearer = (id: string, notice: Message) => void;

const hearers = new Set<Hearer>();
const lastGiven = new Map<string, number>();
const otherTabs = new BroadcastChannel("black-angel:notices");

otherTabs.onmessage = ({ data }) => hearers.forEach((hear) => hear(data.id, data.notice));

/** Tells the hearer of every tab's notices. Returns how to stop. */
export function onNotice(hear: Hearer) {
  hearers.add(hear);
  return () => void hearers.delete(hear);
}

/** Tells every tab that has the table open. */
export function announce(id: string, notice: Message) {
  hearers.forEach((hear) => hear(id, notice));
  otherTabs.postMessage({ id, notice });
}

/** Announces the notice, unless this tab has lately given the table the same. */
export function announceOnce(id: string, notice: Message) {
  const key = JSON.stringify([id, notice]);
  if (Date.now() - (lastGiven.get(key) ?? -Infinity) < QUIET_MS) return;
  lastGiven.set(key, Date.now());
  announce(id, notice);
}
