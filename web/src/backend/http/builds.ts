/** Notices when the server has another build of the page than this one. */
import { upgrade } from "../upgrade.svelte";

const CHECK_EVERY_MS = 60_000;
const CHECK_LIMIT_MS = 10_000;

/** Null until `watchBuild` is called. */
let ownBuild: string | null = null;

/** Returns the names of a page's script and styles, which hold hashes of their contents. */
function buildOf(page: Document): string {
  const files = page.querySelectorAll("script[type=module][src], link[rel=stylesheet]");
  return [...files].map((file) => file.getAttribute("src") ?? file.getAttribute("href")).join();
}

/** Starts to look for upgrades. Call it before a lazily loaded part can add its styles. */
export function watchBuild() {
  ownBuild = buildOf(document);
  const checkIfShown = () => document.hidden || checkBuild();
  setInterval(checkIfShown, CHECK_EVERY_MS);
  addEventListener("visibilitychange", checkIfShown);
  // The files of an old build's lazily loaded parts are gone.
  addEventListener("vite:preloadError", () => checkBuild());
}

/** Has the page reloaded if the server's build differs. Returns whether the server answered. */
export async function checkBuild(): Promise<boolean> {
  const signal = AbortSignal.timeout(CHECK_LIMIT_MS);
  const html = await fetch("/", { cache: "no-store", signal })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (html === null) return false;
  const build = buildOf(new DOMParser().parseFromString(html, "text/html"));
  // A network's sign-in page is no upgrade.
  if (ownBuild && build.includes("/assets/") && build !== ownBuild) upgrade.reloadFor(build);
  return true;
}
