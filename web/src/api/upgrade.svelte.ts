/** Notices that the server has another build of the page than this one, and reloads. */
import { readTabStorage, writeTabStorage } from "./tabStorage";

const CHECK_EVERY_MS = 60_000;
const CHECK_LIMIT_MS = 10_000;
const WAITING_MS = 250;
/** Behind a stale cache, or between two servers that differ, reloading would never end. */
const SAME_RELOAD_AFTER_MS = 10 * 60_000;
/** Someone who has pressed a key this recently is in the middle of a word. */
const TYPING_MS = 2000;

/** Returns the names of a page's script and styles, which hold hashes of their contents. */
function buildOf(page: Document): string {
  const files = page.querySelectorAll("script[type=module][src], link[rel=stylesheet]");
  return [...files].map((file) => file.getAttribute("src") ?? file.getAttribute("href")).join();
}

class Upgrade {
  /** Whether this page is out of date, and will reload as soon as that loses nothing. */
  due = $state(false);

  /** Null until `watch` is called. */
  #build: string | null = null;
  #obstacles: (() => boolean)[] = [];

  /** Starts to look for upgrades. Call it before a lazily loaded part can add its styles. */
  watch() {
    this.#build = buildOf(document);
    const checkIfShown = () => document.hidden || this.check();
    setInterval(checkIfShown, CHECK_EVERY_MS);
    addEventListener("visibilitychange", checkIfShown);
    // The files of an old build's lazily loaded parts are gone.
    addEventListener("vite:preloadError", () => this.check());
    this.#spareTyping();
  }

  /** Puts off any reload while `obstacle` is true. Returns the function that withdraws it. */
  postponeWhile(obstacle: () => boolean) {
    this.#obstacles.push(obstacle);
    return () => void (this.#obstacles = this.#obstacles.filter((other) => other !== obstacle));
  }

  /** Compares this page with the server's, and returns whether the server answered. */
  async check(): Promise<boolean> {
    const signal = AbortSignal.timeout(CHECK_LIMIT_MS);
    const html = await fetch("/", { cache: "no-store", signal })
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (html === null) return false;
    const build = buildOf(new DOMParser().parseFromString(html, "text/html"));
    // A network's sign-in page is no upgrade.
    if (this.#build && build.includes("/assets/") && build !== this.#build) this.#reloadFor(build);
    return true;
  }

  #reloadFor(build: string) {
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

  /** Waits for a text field that has been typed in to be emptied or closed, unless it is `data-persisted`. */
  #spareTyping() {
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
