/** Values that outlast a reload, and belong to this tab alone. A browser may forbid them. */

export function readTabStorage<T>(name: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(`black-angel:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** Returns whether the value was stored. */
export function writeTabStorage(name: string, value: unknown): boolean {
  try {
    sessionStorage.setItem(`black-angel:${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
