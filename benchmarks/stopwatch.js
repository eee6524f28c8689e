// Times each click on a table, from the input event to the frame on screen that shows its result.
// `window.lastClick` is a promise of the latest.

let posted = false;
const { fetch } = window;
window.fetch = (request, ...rest) => {
  if ((request.url ?? request).endsWith("/moves")) posted = true;
  return fetch(request, ...rest);
};

// The static site posts nothing. Its backend is there once the page's script has run.
addEventListener("DOMContentLoaded", () => {
  const backend = window.blackAngel;
  if (!backend) return;
  const { play } = backend;
  backend.play = (...given) => ((posted = true), play(...given));
});

/** When the next frame reaches the screen. The browser reports that of any marked text. */
function nextPaint() {
  const mark = document.createElement("span");
  mark.setAttribute("elementtiming", "result");
  mark.textContent = ".";
  mark.style.cssText =
    "position: fixed; top: 0; left: 0; z-index: 999; pointer-events: none";
  document.body.append(mark);
  return new Promise((resolve) => {
    const observer = new PerformanceObserver((list) => {
      const entry = list.getEntries().find(({ element }) => element === mark);
      if (!entry) return;
      observer.disconnect();
      mark.remove();
      resolve(entry.renderTime);
    });
    observer.observe({ type: "element" });
  });
}

function newPosition() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(nextPaint());
    });
    observer.observe(document.body, {
      subtree: true,
      attributeFilter: ["data-version"],
    });
  });
}

/** Whether the next frame shows the press, or already its result. */
function acknowledgement() {
  const version = () => document.querySelector("[data-version]")?.dataset.version;
  const before = version();
  return new Promise((resolve) =>
    requestAnimationFrame(() =>
      resolve(
        version() !== before || !!document.querySelector("[data-testid=pressed]"),
      ),
    ),
  );
}

/** It hears a click after the page has. A move's result is the new position. */
async function time({ timeStamp }) {
  const moved = posted;
  const [painted, acknowledged] = await Promise.all(
    moved ? [newPosition(), acknowledgement()] : [nextPaint(), true],
  );
  return { milliseconds: painted - timeStamp, moved, acknowledged };
}

window.nextPaint = nextPaint;
addEventListener("click", () => (posted = false), { capture: true });
addEventListener("click", (event) => (window.lastClick = time(event)));
