/** Makes and describes push subscriptions, for the page and the service worker alike. */
import type { Subscribe } from "../api/types";

const bytesOf = (key: string) =>
  Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));

/** Returns a subscription for the server's key: the present one, unless it has another key. */
export async function subscribeWith(manager: PushManager, key: string): Promise<PushSubscription> {
  const applicationServerKey = bytesOf(key);
  const present = await manager.getSubscription();
  const presentKey = new Uint8Array(present?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (present && presentKey.join() === applicationServerKey.join()) return present;
  await present?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

export function requestFor(subscription: PushSubscription, language: string): Subscribe {
  const { p256dh, auth } = subscription.toJSON().keys!;
  return { endpoint: subscription.endpoint, keys: { p256dh, auth }, language };
}
