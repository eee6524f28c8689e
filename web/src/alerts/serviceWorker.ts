/**
 * Shows the alerts that the server pushes, whether or not a page is open. It caches nothing and
 * handles no request, so it can never serve an old page.
 */
import { addresses, routeOf } from "../addresses";
import type { Me, ServerFacts } from "../api/types";
import { requestFor, subscribeWith } from "./subscriptions";
import type { PushData, WorkerScope } from "./workerScope";

declare const self: WorkerScope;
declare const __PICTURES__: { icon: string; badge: string };

interface Alert {
  table: string | null;
  title: string;
  body: string;
  language: string;
}

function alertIn(data: PushData | null): Partial<Alert> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Shows something for any push, as browsers end the subscription of a site that does not. */
function show({ table = null, title = "Black Angel", body, language }: Partial<Alert>) {
  const options = { body, lang: language, tag: table ?? "trial", renotify: true, data: { table } };
  return self.registration.showNotification(title, { ...options, ...__PICTURES__ });
}

/** Brings the table's tab to the front, or opens one. With no table, any tab will do. */
async function open(table: string | null) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => {
    const route = routeOf(new URL(url));
    return !table || (route.page === "table" && route.tableId === table);
  });
  // A phone may have discarded a tab that it still lists.
  if (await tab?.focus().catch(() => null)) return;
  await self.clients.openWindow(table ? addresses.table(table) : addresses.home);
}

async function ask<T>(path: string): Promise<T> {
  const answer = await fetch(path, { cache: "no-store" });
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}`);
  return answer.json();
}

/** Gives the server a subscription in place of one that ended. If this fails, the next page does. */
async function renew() {
  const [me, facts] = await Promise.all([ask<Me>("/api/me"), ask<ServerFacts>("/api/server")]);
  // To subscribe would make a new player of a device that has been signed out.
  if (!me.id) return;
  const subscription = await subscribeWith(self.registration.pushManager, facts.push_key);
  const language = new URLSearchParams(self.location.search).get("language") ?? "en";
  await fetch("/api/me/alerts", {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(requestFor(subscription, language)),
  });
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("push", (event) => event.waitUntil(show(alertIn(event.data))));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew()));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data?.table ?? null));
});
