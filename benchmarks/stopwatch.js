// Times each click on a table, from the input event to the frame on screen that shows its result.
// `window.lastClick` is a promise of the latest.

let posts = 0;
const { fetch } = window;
window.fetch = (url, ...rest) => {
  if (String(url).endsWith("/moves")) posts++;
  return fetch(url, ...rest);
};

/** When the next frame reaches the screen. The browser reports that of any marked text. */
function nextPaint() {
  const mark = document.createElement("span");
  mark.setAttribute("elementtiming", "result");
  mark.textContent = ".";
  mark.style.cssText = "position: fixed; top: 0; left: 0; z-index: 999; pointer-events: none";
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

async function time({ timeStamp }) {
  const before = posts;
  // A move's result is the new position. Any other click's is in the very next frame.
  let observer;
  const answered = new Promise((resolve) => {
    observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(nextPaint());
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-version"] });
  });
  const picked = await nextPaint();
  const moved = posts > before;
  const painted = moved ? await answered : picked;
  observer.disconnect();
  return { milliseconds: painted - timeStamp, moved };
}

addEventListener("click", (event) => (window.lastClick = time(event)), { capture: true });
