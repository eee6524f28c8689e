import { backend } from "../backend";
import { DeviceAlerts } from "./deviceAlerts.svelte";
import { onLanguage } from "./onLanguage.svelte";

export const deviceAlerts = new DeviceAlerts(!!backend.online);

let started = false;

/**
 * Mends this device's alerts now, and whenever its language or permission changes or the tab is
 * shown. It makes no request unless they are on. A second call does nothing.
 */
export function keepAlertsInStep() {
  if (started) return;
  started = true;
  const refresh = () => void deviceAlerts.refresh();
  onLanguage(refresh);
  addEventListener("online", refresh);
  addEventListener("visibilitychange", () => document.hidden || refresh());
  navigator.permissions?.query({ name: "notifications" }).then(
    (permission) => permission.addEventListener("change", refresh),
    // Where this is refused, a change is noticed when the tab is next shown.
    () => {},
  );
}
