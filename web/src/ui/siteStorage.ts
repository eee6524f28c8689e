/** Values that this browser keeps for all its tabs. A browser may forbid them. */

export const storageKey = (name: string) => `black-angel:${name}`;

export function readSiteStorage<T>(name: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? "null");
  } catch {
    return null;
  }
}

export function writeSiteStorage(name: string, value: unknown) {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch {
    // Storage is full or forbidden.
  }
}
