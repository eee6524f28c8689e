import { on } from "svelte/events";

/** Calls `refresh` now, and regularly while the page is in sight. Returns the way to stop. */
export function keepFresh(refresh: () => unknown, everyMs: number): () => void {
  const whenSeen = () => document.hidden || refresh();
  const timer = setInterval(whenSeen, everyMs);
  const listeners = [
    on(document, "visibilitychange", whenSeen),
    on(window, "online", whenSeen),
    on(window, "pageshow", ({ persisted }) => persisted && refresh()),
  ];
  refresh();
  return () => {
    clearInterval(timer);
    for (const stop of listeners) stop();
  };
}
