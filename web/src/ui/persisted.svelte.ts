import { readSiteStorage, storageKey, writeSiteStorage } from "./siteStorage";

/** A value that this browser keeps, in step between its tabs. Without storage it lasts for the page. */
export class Persisted<T> {
  readonly #name: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#name = name;
    this.#value = $state.raw(readSiteStorage<T>(name) ?? initial);
    addEventListener("storage", ({ key }) => {
      if (key === storageKey(name)) this.#value = readSiteStorage<T>(name) ?? initial;
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    writeSiteStorage(this.#name, value);
  }
}
