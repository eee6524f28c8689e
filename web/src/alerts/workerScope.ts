/**
 * As much of a service worker's scope as ours uses. TypeScript's own types for it would change
 * those of the page's globals.
 */

export interface PushData {
  json(): object;
}

interface Events {
  install: object;
  push: { data: PushData | null };
  pushsubscriptionchange: object;
  notificationclick: { notification: Notification };
}

interface Tab {
  url: string;
  focus(): Promise<Tab>;
}

export interface WorkerScope {
  location: { search: string };
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: "window"; includeUncontrolled: boolean }): Promise<Tab[]>;
    openWindow(address: string): Promise<Tab | null>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name] & { waitUntil(task: Promise<unknown>): void }) => void,
  ): void;
}
