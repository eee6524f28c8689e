/** A value that this browser keeps, in step between its tabs. Without storage it lasts for the page. */
export class Persisted<T> {
  readonly #key: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#key = `black-angel:${name}`;
    this.#value = $state.raw(this.#stored() ?? initial);
    addEventListener("storage", ({ key }) => {
      if (key === this.#key) this.#value = this.#stored() ?? initial;
    });
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Storage is full or forbidden.
    }
  }

  #stored(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }
}
