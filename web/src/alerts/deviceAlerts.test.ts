import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Me } from "../api/types";
import { backend } from "../backend";
import { language } from "../language/language.svelte";
import { me } from "../me/me.svelte";
import { writeSiteStorage } from "../ui/siteStorage";
import { PATIENCE_MS } from "./browserPush";
import { DeviceAlerts } from "./deviceAlerts.svelte";

/** A browser that grants permission, and a server that knows it as one device. */
function world() {
  const state = {
    key: "AQID",
    device: { id: "d1", this: true, alerts: false } as object | null,
    subscription: null as object | null,
    sent: [] as string[],
    shown: [] as string[],
  };
  let made = 0;
  const pushManager = {
    getSubscription: async () => state.subscription,
    subscribe: vi.fn(async (options: object) => {
      return (state.subscription = {
        options,
        endpoint: `push-${++made}`,
        toJSON: () => ({ keys: { p256dh: "p", auth: "a" } }),
        unsubscribe: async () => (state.subscription = null),
      });
    }),
  };
  const ready = Promise.resolve({ pushManager });
  const serviceWorker = { ready, register: () => ready, getRegistration: () => ready };
  class Notification {
    static permission = "granted";
    static requestPermission = vi.fn(async () => Notification.permission);
    constructor(_title: string, { tag }: { tag: string }) {
      state.shown.push(tag);
    }
  }
  vi.stubGlobal("navigator", { serviceWorker, userAgent: "" });
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("PushManager", class {});
  vi.stubGlobal("Notification", Notification);
  vi.spyOn(document, "hasFocus").mockReturnValue(false);
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);

  const { player } = backend.online!;
  const setAlerts = (alerts: boolean) => void (state.device &&= { ...state.device, alerts });
  vi.spyOn(me, "introduce").mockResolvedValue();
  vi.spyOn(backend, "facts").mockImplementation(async () => ({
    bots: [],
    levels: [],
    styles: [],
    name_length: 9,
    push_key: state.key,
  }));
  vi.spyOn(player, "get").mockImplementation(
    async () => ({ devices: state.device ? [state.device] : [] }) as Me,
  );
  vi.spyOn(player, "unsubscribe").mockImplementation(async () => setAlerts(false));
  vi.spyOn(player, "subscribe").mockImplementation(async ({ endpoint, language }) => {
    state.sent.push(`${endpoint} ${language}`);
    setAlerts(true);
  });
  return Object.assign(state, { pushManager, Notification, setAlerts });
}

let it: ReturnType<typeof world>;

/** Turns alerts on, makes a change, and returns the alerts of the page that is opened next. */
async function reopenedAfter(change: () => unknown) {
  await new DeviceAlerts(true).turnOn();
  change();
  const alerts = new DeviceAlerts(true);
  await alerts.refresh();
  return alerts;
}

beforeEach(() => {
  localStorage.clear();
  it = world();
});

afterEach(() => {
  vi.useRealTimers();
  language.tag = "en";
});

test("a page asks nothing of the server or the player until alerts are wanted", async () => {
  await new DeviceAlerts(true).refresh();
  expect(backend.online!.player.get).not.toHaveBeenCalled();
  expect(it.Notification.requestPermission).not.toHaveBeenCalled();
});

test.each([
  ["nothing", () => {}, []],
  ["the language", () => (language.tag = "de"), ["push-1 de"]],
  ["the server's key", () => (it.key = "-_8"), ["push-2 en"]],
  ["the browser's subscription", () => (it.subscription = null), ["push-2 en"]],
  ["the server's subscription", () => it.setAlerts(false), ["push-2 en"]],
  ["the page's storage", () => localStorage.clear(), ["push-1 en"]],
])("alerts stay on after a change of %s", async (_name, change, sent) => {
  const alerts = await reopenedAfter(change);
  expect([alerts.pushed, it.sent]).toEqual([true, ["push-1 en", ...sent]]);
});

test.each([
  ["permission is withdrawn", () => (it.Notification.permission = "default")],
  ["the device is signed out", () => (it.device = null)],
  ["it is then another player's", () => (it.device = { id: "d2", this: true, alerts: false })],
])("alerts go off once %s", async (_name, change) => {
  const alerts = await reopenedAfter(change);
  expect([alerts.on, it.subscription, it.sent]).toEqual([false, null, ["push-1 en"]]);
  expect(backend.online!.player.unsubscribe).toHaveBeenCalled();
});

test("a server out of reach turns nothing off", async () => {
  const fail = () => vi.mocked(backend.online!.player.get).mockRejectedValue(new Error());
  expect((await reopenedAfter(fail)).pushed).toBe(true);
});

test("the tab stands in while a lost subscription cannot be renewed", async () => {
  const alerts = await reopenedAfter(() => {
    it.subscription = null;
    it.pushManager.subscribe.mockRejectedValueOnce(new Error());
  });
  alerts.showInTab("", "", "first");
  await alerts.refresh();
  alerts.showInTab("", "", "second");
  expect([alerts.pushed, it.shown]).toEqual([true, ["first"]]);
});

test("a push service that hangs is given up, and the tab tells instead", async () => {
  vi.useFakeTimers();
  it.pushManager.subscribe.mockReturnValue(new Promise(() => {}));
  const alerts = new DeviceAlerts(true);
  alerts.on = true;
  await vi.advanceTimersByTimeAsync(PATIENCE_MS + 1);
  expect([alerts.on, alerts.pushed, it.sent]).toEqual([true, false, []]);
  expect(alerts.error?.id).toBe("alerts-service-failed");
});

test("a tab's notification goes on until push takes its place", async () => {
  writeSiteStorage("turn-notification", true);
  const alerts = new DeviceAlerts(true);
  await alerts.refresh();
  alerts.showInTab("", "", "before");
  await alerts.turnOn();
  alerts.showInTab("", "", "after");
  expect(it.shown).toEqual(["before"]);
});

test("turning off while it is still subscribing leaves alerts off", async () => {
  const alerts = new DeviceAlerts(true);
  const turningOn = alerts.turnOn();
  while (alerts.awaiting !== "subscription") await Promise.resolve();
  await Promise.all([alerts.turnOff(), turningOn]);
  expect([alerts.on, it.subscription]).toEqual([false, null]);
});

test("with no server, only the tab tells", async () => {
  const alerts = new DeviceAlerts(false);
  await alerts.turnOn();
  alerts.showInTab("", "", "table");
  expect([it.shown, it.subscription]).toEqual([["trial", "table"], null]);
});
