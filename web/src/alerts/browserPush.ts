/** The browser's side of alerts: its service worker, its subscription and what it shows. */
import { subscribeWith } from "./subscriptions";

/** A browser that cannot reach its push service may never answer. */
export const PATIENCE_MS = 20_000;

/** The browser or its push service failed, and not the server. */
export class PushFailure extends Error {}

export const hasPush = () => "serviceWorker" in navigator && "PushManager" in window;

function inTime<T>(task: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (cause?: unknown) => reject(new PushFailure("no push", { cause }));
    const timer = setTimeout(fail, PATIENCE_MS);
    task()
      .then(resolve, fail)
      .finally(() => clearTimeout(timer));
  });
}

/** Returns the worker's registration, if it has one. A browser that blocks storage refuses. */
const registered = async () =>
  hasPush() ? navigator.serviceWorker.getRegistration().catch(() => undefined) : undefined;

export const isSubscribed = () =>
  inTime(async () => !!(await (await registered())?.pushManager.getSubscription())).catch(
    () => false,
  );

/** Starts the worker and returns its subscription, which with `afresh` is a new one. */
export const subscribe = (key: string, language: string, afresh: boolean) =>
  inTime(async () => {
    // The worker cannot read the page's storage, and needs the language to renew a subscription.
    await navigator.serviceWorker.register(`/service-worker.js?language=${language}`);
    const { pushManager } = await navigator.serviceWorker.ready;
    if (afresh) await (await pushManager.getSubscription())?.unsubscribe();
    return subscribeWith(pushManager, key);
  });

/**
 * Ends the subscription, as far as the browser will. The worker stays, idle: a page whose worker
 * was unregistered may be given that dead one as `ready` if alerts are turned on again.
 */
export const unsubscribe = () =>
  inTime(async () => {
    await (await (await registered())?.pushManager.getSubscription())?.unsubscribe();
  }).catch(() => {});

/** Takes a table's alert off the device's screen. */
export async function closeAlertsOf(table: string) {
  const shown = await (await registered())?.getNotifications({ tag: table }).catch(() => []);
  for (const notification of shown ?? []) notification.close();
}
