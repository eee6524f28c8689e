/** Tells whether someone is looking at this tab: it is shown, and was touched not long ago. */

export const IDLE_MS = 3 * 60_000;
const TOUCHES = ["pointerdown", "pointermove", "keydown", "wheel", "focus"];

const watchers = new Set<() => void>();
let touched = Date.now();
let idle = false;
let timer: number | undefined;

export const isLooking = () => !document.hidden && !idle;

const tell = () => watchers.forEach((watcher) => watcher());

function awaitIdleness() {
  clearTimeout(timer);
  const left = touched + IDLE_MS - Date.now();
  idle = left <= 0;
  if (idle) tell();
  else timer = setTimeout(awaitIdleness, left);
}

/** Runs at each movement of the mouse, so it usually only notes the time. */
function onTouch() {
  touched = Date.now();
  if (!idle) return;
  awaitIdleness();
  tell();
}

function restart() {
  touched = Date.now();
  awaitIdleness();
}

function onShownOrHidden() {
  restart();
  tell();
}

/** Calls `watcher` whenever `isLooking` may have changed. Returns the function that stops that. */
export function watchAttention(watcher: () => void): () => void {
  if (!watchers.size) {
    for (const touch of TOUCHES) addEventListener(touch, onTouch, { capture: true, passive: true });
    addEventListener("visibilitychange", onShownOrHidden);
    restart();
  }
  watchers.add(watcher);
  return () => {
    watchers.delete(watcher);
    if (watchers.size) return;
    for (const touch of TOUCHES) removeEventListener(touch, onTouch, { capture: true });
    removeEventListener("visibilitychange", onShownOrHidden);
    clearTimeout(timer);
  };
}
