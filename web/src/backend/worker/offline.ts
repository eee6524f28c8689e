/**
 * Installs the service worker, which keeps one release's files whole. A later release waits until
 * the site is closed, or until its only tab comes to the home page.
 */
import { upgrade } from "../upgrade.svelte";
import { status } from "./status.svelte";

const TAB_LOCK = "black-angel:tab";

/** Undefined where the site is served with no TLS, or the browser forbids it. */
function serviceWorkers() {
  try {
    return navigator.serviceWorker as ServiceWorkerContainer | undefined;
  } catch {
    return undefined;
  }
}

/** Installs once the engine is `loaded`, so that its files are not downloaded twice at once. */
export async function keepOffline(loaded: Promise<unknown>) {
  const workers = serviceWorkers();
  if (!workers) return;
  navigator.locks
    .request(TAB_LOCK, { mode: "shared" }, () => new Promise(() => {}))
    .catch(() => null);
  workers.ready.then(() => (status.offline = true)).catch(() => null);
  let controlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    // This page's own files have just been dropped.
    if (controlled) upgrade.reloadFor(String(Date.now()));
    controlled = true;
  });
  await loaded.catch(() => null);
  await workers.register("sw.js").catch(() => null);
}

/** Changes to a release that has been downloaded, unless another tab still uses this one. */
export async function applyUpdate() {
  const registration = await serviceWorkers()
    ?.getRegistration()
    .catch(() => undefined);
  if (!registration) return;
  // An installed site may stay open for weeks, and a browser looks only when a page is loaded.
  if (!registration.waiting)
    return void (navigator.onLine && registration.update().catch(() => null));
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length < 2)
    registration.waiting?.postMessage({ type: "SKIP_WAITING" });
}
