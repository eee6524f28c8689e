/** Reloads the page for a new build, at a moment when that loses nothing. */
import { readTabStorage, writeTabStorage } from "../ui/tabStorage";

const WAITING_MS = 250;
/** Behind a stale cache, or between two servers that differ, reloading would never end. */
const SAME_RELOAD_AFTER_MS = 10 * 60_000;
/** Someone who has pressed a key this recently is in the middle of a word. */
const TYPING_MS = 2000;

class Upgrade {
  /** Whether this page is out of date, and will reload as soon as that loses nothing. */
  due = $state(false);

  #obstacles: (() => boolean)[] = [];

  /** Puts off any reload while `obstacle` is true. Returns the function that withdraws it. */
  postponeWhile(obstacle: () => boolean) {
    this.#obstacles.push(obstacle);
    return () => void (this.#obstacles = this.#obstacles.filter((other) => other !== obstacle));
  }

  /** Reloads as soon as nothing is in the way, unless it has lately reloaded for this `build`. */
  reloadFor(build: string) {
    const reloads = readTabStorage<Record<string, number>>("reloads") ?? {};
    if (this.due || Date.now() - (reloads[build] ?? 0) < SAME_RELOAD_AFTER_MS) return;
    this.due = true;
    const reload = () => {
      if (this.#obstacles.some((obstacle) => obstacle())) return setTimeout(reload, WAITING_MS);
      writeTabStorage("reloads", { ...reloads, [build]: Date.now() });
      location.reload();
    };
    reload();
  }

  /**
   * Puts off reloads while a text field holds something typed. A field marked `data-persisted`
   * outlasts a reload, so it puts one off only during the typing.
   */
  waitForTyping() {
    let field: HTMLInputElement | null = null;
    let typedAt = 0;
    addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.selectionStart === null) return;
      field = target;
      typedAt = performance.now();
    });
    this.postponeWhile(() => {
      if (!field?.isConnected || !field.value) return false;
      return !field.matches("[data-persisted]") || performance.now() - typedAt < TYPING_MS;
    });
  }
}

export const upgrade = new Upgrade();
