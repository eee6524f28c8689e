/** Fetches the page's own files for a language. */
import catalogues from "virtual:catalogues";
import { PSEUDO } from "./pseudo";

const TIME_LIMIT_MS = 30_000;

/** Returns the tag of the folder that a language is read from. */
export const folderOf = (tag: string) => (tag === PSEUDO ? "en" : tag);

export async function fetchJson<T>(address: string): Promise<T> {
  try {
    // eslint-disable-next-line no-restricted-globals -- it is part of the page, whatever the backend
    const response = await fetch(address, { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return await response.json();
  } catch (error) {
    // The file may have gone with an upgrade, which the page looks for on this event.
    dispatchEvent(new Event("vite:preloadError"));
    throw error;
  }
}

export const fetchCatalogue = (tag: string) => fetchJson<string>(catalogues[folderOf(tag)].address);
