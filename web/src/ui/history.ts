/**
 * Lets the browser's Back close what lies open over the page. Each open layer has one entry in the
 * history, which is taken away when the layer closes by other means or the page is left.
 *
 * The static site also goes from page to page here, since loading one would start Python again.
 */
import type { Attachment } from "svelte/attachments";
import { IS_ONE_FILE, pathOf } from "../addresses";

/** The open layers, from the bottom up. */
let layers: { close: () => void }[] = [];
/** True from asking the browser to go back until it has. */
let travelling = false;
/** True once another page has been asked for. To change the history then would cancel it. */
let leaving = false;
let departure: { address: string; replace: boolean } | null = null;
/** The page's query, which an earlier entry may hold an older form of. */
let query = location.search;
let path = pathOf();
let showPage = () => {};

/** Returns how many layers' entries lie in the history above the page's own. */
const depth = (): number => history.state?.layers ?? 0;

/**
 * Gives the history one entry for each layer, or leaves for another page if one has been asked for.
 */
function settle() {
  if (travelling || (leaving && !departure)) return;
  const wanted = !departure ? layers.length : departure.replace ? 0 : Math.min(depth(), 1);
  if (depth() > wanted) {
    travelling = true;
    history.go(wanted - depth());
  } else if (departure) {
    const { address, replace } = departure;
    departure = null;
    if (isDrawnInPlace(new URL(address, location.href))) {
      history[replace || depth() ? "replaceState" : "pushState"](null, "", address);
      return changePage();
    }
    leaving = true;
    if (replace || depth()) location.replace(address);
    else location.assign(address);
  } else for (let n = depth() + 1; n <= wanted; n++) history.pushState({ layers: n }, "");
}

/** Returns whether an address is another page of the static site, and not a place on this one. */
const isDrawnInPlace = ({ origin, pathname, search, hash }: URL) =>
  IS_ONE_FILE &&
  origin === location.origin &&
  pathname === new URL(".", location.href).pathname &&
  !(hash && search === location.search);

function changePage() {
  layers = [];
  travelling = leaving = false;
  query = location.search;
  path = pathOf();
  showPage();
  scrollTo(0, 0);
  settle();
}

function onArrival() {
  if (pathOf() !== path) return changePage();
  // After a journey of our own, a layer above this entry is one that opened meanwhile.
  const closing = travelling ? [] : layers.splice(depth());
  travelling = leaving = false;
  if (location.search !== query) replaceAddress(location.pathname + query + location.hash);
  for (const { close } of closing.toReversed()) close();
  settle();
}

function onLinkClick(event: MouseEvent) {
  const link = (event.target as Element).closest("a[href]");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (!(depth() || travelling || isDrawnInPlace(new URL(link.href)))) return;
  const { defaultPrevented, altKey, ctrlKey, metaKey, shiftKey } = event;
  const elsewhere = altKey || ctrlKey || metaKey || shiftKey || link.target;
  if (defaultPrevented || elsewhere || link.hasAttribute("download")) return;
  event.preventDefault();
  leaveFor(link.href);
}

/**
 * Starts following the history. A reload closes every layer, so their entries go first. `onPage` is
 * called when the address comes to name another page, with no load.
 */
export function trackHistory(onPage: () => void) {
  showPage = onPage;
  addEventListener("popstate", onArrival);
  addEventListener("pageshow", ({ persisted }) => persisted && onArrival());
  addEventListener("click", onLinkClick);
  settle();
}

/** Has Back call `close`. Returns the function to call once the layer has closed, by any means. */
export function addLayer(close: () => void): () => void {
  const layer = { close };
  layers.push(layer);
  // A layer that takes another's place, as a sheet does the menu's, takes over its entry.
  queueMicrotask(settle);
  return () => {
    layers = layers.filter((other) => other !== layer);
    queueMicrotask(settle);
  };
}

/** Makes an element a layer for as long as it is on the page. */
export const closeOnBack =
  (close: () => void): Attachment =>
  () =>
    addLayer(close);

/** Goes to another page, and leaves no layer's entry behind. With `replace`, nor this page's. */
export function leaveFor(address: string, { replace = false } = {}) {
  departure = { address, replace };
  settle();
}

/** Changes the page's address in place. */
export function replaceAddress(address: string) {
  history.replaceState(history.state, "", address);
  query = location.search;
}
